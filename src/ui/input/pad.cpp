#include "ui/input/pad.hpp"

#include <cmath>
#include <utility>

#include "core/text.hpp"

namespace wakka {

std::optional<Direction> PadStick::resolve(double x, double y) {
  const double dead_zone = pointing_ ? 0.3 : 0.45;  // Wider on the way out, so that a resting stick does not chatter.
  const double across = std::abs(x);
  const double down = std::abs(y);
  const bool diagonal = std::min(across, down) > (was_diagonal_ ? 0.6 : 0.8) * std::max(across, down);
  bool horizontal = across >= down;
  if (diagonal && pointing_) horizontal = is_horizontal(*pointing_) == was_diagonal_;
  was_diagonal_ = diagonal;
  const Direction sideways = x < 0 ? Direction::left : Direction::right;
  const Direction upright = y < 0 ? Direction::up : Direction::down;
  pointing_ = std::hypot(x, y) < dead_zone ? std::nullopt : std::optional(horizontal ? sideways : upright);
  return pointing_;
}

void press_pad_button(Receiver& receiver, int pad, std::string_view button, bool down) {
  const Key key{.name = concat("pad-", button), .code = concat("pad-", pad, '-', button), .pad = pad};
  if (down) {
    receiver.press(key);
  } else {
    receiver.release(key);
  }
}

void PadStick::move(Receiver& receiver, double x, double y) {
  const std::optional<Direction> before = pointing_;
  const std::optional<Direction> now = resolve(x, y);
  if (now == before) return;
  const auto key_for = [this](Direction way) {
    return Key{
        .name = concat("pad-", name_of(way)), .code = concat("pad-stick-", number_, '-', name_of(way)), .pad = number_};
  };
  if (now) receiver.press(key_for(*now));
  if (before) receiver.release(key_for(*before));
}

}  // namespace wakka
