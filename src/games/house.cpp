#include "games/house.hpp"

#include "games/game.hpp"
#include "games/minds/all_minds.hpp"

namespace wakka {
namespace {

constexpr std::array presets{
    Preset{"usual", msgid("Usual"), msgid("Change this for gentler or fiercer ghosts."), ""},
    Preset{"gentle", msgid("Gentle"), msgid("Two slow ghosts that only wander, and are easy to eat."),
           "ghosts=2 ghost_speed=40 fright=300 mind_1=explorer mind_2=explorer"},
    Preset{"all_stars", msgid("All stars"), msgid("Each ghost thinks as in one of the four games."),
           "mind_1=blinky mind_2=scent mind_3=pocket mind_4=chomper"},
    Preset{"nightmare", msgid("Nightmare"), msgid("Fast ghosts that never let up, and are hard to eat."),
           "fright=25 mind_1=blinky mind_2=pinky mind_3=inky mind_4=scent", true},
};

/// With one value for all that play alike.
int value_in(const Setup& setup, const Option& option) {
  const std::size_t ghosts = most_ghosts_in(setup);
  if (option.key == ghosts_option.key && ghosts == game_named(setup.game).most_ghosts()) return option.default_value;
  const bool is_of_no_ghost = std::ranges::count(mind_options().subspan(ghosts), option.key, &Option::key) > 0;
  return is_of_no_ghost ? option.default_value : setup[option];
}

}  // namespace

std::span<const Option> house_options() {
  static const std::vector<Option> all = [] {
    std::vector options{ghosts_option, ghost_speed_option, fright_option, start_option};
    options.insert(options.end(), mind_options().begin(), mind_options().end());
    for (Option& option : options) option.default_when_shared = true;
    return options;
  }();
  return all;
}

std::vector<Option> options_of(const GameInfo& game) {
  std::vector all(game.options.begin(), game.options.end());
  all.insert(all.end(), house_options().begin(), house_options().end());
  return all;
}

std::size_t most_ghosts_in(const Setup& setup) {
  return std::min(static_cast<std::size_t>(setup[ghosts_option]), game_named(setup.game).most_ghosts());
}

bool is_changed(const Setup& setup, const Option& house_option) {
  return setup.options.contains(house_option.key) && value_in(setup, house_option) != house_option.default_value;
}

bool has_house_rules(const Setup& setup) {
  return std::ranges::any_of(house_options(), [&](const Option& option) { return is_changed(setup, option); });
}

decltype(Setup::options) options_to_store(const Setup& setup) {
  auto options = setup.options;
  for (const Option& option : house_options()) {
    if (setup[option] == option.default_value) options.erase(std::string(option.key));
  }
  return options;
}

Setup with_house_rules_of(const Setup& other, Setup setup) {
  for (const Option& option : house_options()) setup.options[std::string(option.key)] = option.to_text(other[option]);
  return setup;
}

Setup Preset::applied_to(Setup setup) const {
  setup = with_house_rules_of({}, std::move(setup));
  for (const std::string_view assignment : words_of(assignments)) setup.set(assignment);
  if (has_nightmare_speed) setup.set(concat(ghost_speed_option.key, '=', game_named(setup.game).nightmare_speed));
  return setup;
}

std::span<const Preset> all_presets() { return presets; }

const Preset* preset_of(const Setup& setup) {
  if (!has_house_rules(setup)) return presets.data();
  const auto found = std::ranges::find_if(presets, [&](const Preset& preset) {
    const Setup its = preset.applied_to({.game = setup.game});
    return std::ranges::all_of(house_options(),
                               [&](const Option& option) { return value_in(its, option) == value_in(setup, option); });
  });
  return found == presets.end() ? nullptr : &*found;
}

}  // namespace wakka
