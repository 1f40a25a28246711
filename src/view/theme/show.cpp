#include "view/theme/show.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

constexpr std::array<std::string_view, 8> kind_names{"text",   "small", "heading",   "figure",
                                                     "sprite", "dots",  "energizer", "rule"};
constexpr std::array<std::string_view, 6> look_names{"normal", "frightened", "flashing", "eyes", "dying", "hidden"};

Pixel read_pixel(std::string_view word) {
  const auto parts = split(word, ',');
  return {asset_number(parts.at(0)), asset_number(parts.at(1))};
}

}  // namespace

void Show::read_line(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words[0] == "loop:") {
    loop_ms_ = asset_number(words.at(1));
    return;
  }
  if (words[0] == "stage:") {
    stage_ = Size{asset_number(words.at(1)), asset_number(words.at(2))};
    return;
  }
  if (words[0] == "band:") {
    band_ = Band{asset_number(words.at(1)), asset_number(words.at(2))};
    return;
  }
  if (words[0] == "paper:" || words[0] == "border:") {
    (words[0] == "paper:" ? paper_ : border_) = parse_colour(words.at(1));
    return;
  }
  Cue cue;
  std::string_view end = split(words[0], '.').back();
  cue.from_ms = asset_number(split(words[0], '.').front());
  cue.stays = end.ends_with('+');
  if (cue.stays) end.remove_suffix(1);
  cue.to_ms = parse_number(end);
  cue.first.at = read_pixel(split(words.at(2), '>').front());
  cue.last_at = read_pixel(split(words[2], '>').back());
  read_particulars(cue, words[1], std::span(words).subspan(3));
  cues_.push_back(cue);
}

void Show::read_particulars(Cue& cue, std::string_view kind, std::span<const std::string_view> words) {
  Prop& prop = cue.first;
  if (kind.starts_with("left-")) {
    prop.align = Align::left;
    kind.remove_prefix(5);
  }
  prop.kind = asset_word<Prop::Kind>(kind_names, kind);
  const auto take = [&] {
    const std::string_view word = words.empty() ? "" : words.front();
    words = words.subspan(words.empty() ? 0 : 1);
    return word;
  };
  using enum Prop::Kind;
  if (prop.kind != sprite && prop.kind != dots && prop.kind != energizer) prop.ink = asset_word<Ink>(ink_names, take());
  if (prop.kind == heading || prop.kind == dots || prop.kind == rule) {
    const auto amounts = split(take(), '>');
    prop.amount = asset_number(amounts.front());
    cue.last_amount = asset_number(amounts.back());
  }
  if (prop.kind == figure) {
    prop.figure.role = prop.ink == Ink::player ? Role::player : Role::ghost;
    prop.figure.number = prop.ink == Ink::player ? 0 : static_cast<std::uint8_t>(prop.ink);
    prop.figure.look = asset_word<Look>(look_names, take());
    prop.figure.facing = asset_word<Direction>(direction_names, take());
  }
  if (!words.empty()) prop.text = {words.front().data(), words.back().data() + words.back().size()};
}

Micros Show::length() const {
  return std::chrono::milliseconds(std::ranges::max(cues_, {}, &Cue::to_ms).to_ms.value_or(0));
}

std::vector<Prop> Show::props_at(Micros time) const {
  const int now = loop_ms_ > 0 ? to_millis(time) % loop_ms_ : to_millis(time);
  std::vector<Prop> props;
  for (const Cue& cue : cues_) {
    if (now < cue.from_ms || (cue.to_ms && now >= *cue.to_ms && !cue.stays)) continue;
    Prop& prop = props.emplace_back(cue.first);
    if (!cue.to_ms) continue;
    const int length = *cue.to_ms - cue.from_ms;
    const auto between = [&](int first, int last) {
      return first + (last - first) * std::min(now - cue.from_ms, length) / length;
    };
    prop.at = {between(prop.at.x, cue.last_at.x), between(prop.at.y, cue.last_at.y)};
    prop.amount = between(prop.amount, cue.last_amount);
  }
  return props;
}

Shows load_shows(std::string_view file) {
  Shows shows;
  std::string name;
  for (const std::string_view line : asset_lines(concat("shows/", file, ".show"))) {
    if (line.starts_with("show:")) {
      name = words_of(line).at(1);
    } else {
      shows[name].read_line(line);
    }
  }
  return shows;
}

}  // namespace wakka
