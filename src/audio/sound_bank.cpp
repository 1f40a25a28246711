#include "audio/sound_bank.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/cache.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

constexpr std::array<std::string_view, 6> menu_sound_names{"move", "choose", "back", "refuse", "win", "fanfare"};
constexpr std::array<std::string_view, 9> cue_names{"ghost-below",        "ghost",        "ghost-above",
                                                    "edible-ghost-below", "edible-ghost", "edible-ghost-above",
                                                    "opening-below",      "opening",      "opening-above"};

/// Played at `percent` of its speed, and so at that much of its pitch.
Clip sped_up(const Clip& clip, std::size_t percent) {
  Clip faster(clip.size() * 100 / percent);
  for (std::size_t at = 0; at < faster.size(); ++at) faster[at] = clip[at * percent / 100];
  return faster;
}

void load_sounds(SoundBank& bank, std::string_view file) {
  for (const std::string_view line : asset_lines(concat("sounds/", file, ".sounds"))) {
    const auto [key, value] = parse_field(line).value_or(Field{});
    if (key == "base") {
      load_sounds(bank, value);
    } else if (key == "voices") {
      bank.one_voice = value == "1";
    } else if (key == "later-ghosts") {
      for (const std::string_view percent : words_of(value))
        bank.later_ghosts.push_back(sped_up(bank.events[static_cast<std::size_t>(Event::ghost_eaten)],
                                            parse_number<std::size_t>(percent).value()));
    } else if (key == "dot-eaten-again") {
      add_voice(bank.dot_eaten_again, value, false);
    } else if (std::ranges::count(menu_sound_names, key) > 0) {
      add_voice(bank.menu[asset_word<std::size_t>(menu_sound_names, key)], value, false);
    } else if (std::ranges::count(cue_names, key) > 0) {
      add_voice(bank.cues[asset_word<std::size_t>(cue_names, key)], value, false);
    } else if (std::ranges::count(ambience_names, key) > 0) {
      add_voice(bank.ambiences[asset_word<std::size_t>(ambience_names, key)], value, true);
    } else {
      add_voice(bank.events[asset_word<std::size_t>(event_names, key)], value, false);
    }
  }
}

}  // namespace

const SoundBank& SoundBank::named(std::string_view theme) {
  return cached<SoundBank>(theme, [](std::string_view file) {
    SoundBank bank;
    load_sounds(bank, file);
    return bank;
  });
}

}  // namespace wakka
