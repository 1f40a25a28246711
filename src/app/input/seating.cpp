#include "app/input/seating.hpp"

#include <algorithm>

namespace wakka {

std::optional<std::size_t> Seating::find(Control control) const {
  const auto found = std::ranges::find(controls_, control);
  if (found == controls_.end()) return std::nullopt;
  return found - controls_.begin();
}

std::optional<std::size_t> Seating::owner_of(Control control) const {
  return control == Control{} ? std::nullopt : find(control);
}

std::optional<std::size_t> Seating::user_of(Control control) const {
  if (owner_of(control) || !control.is_a_half()) return owner_of(control);
  return find(Control::half(control.kind == Control::Kind::left_half));
}

std::optional<std::size_t> Seating::first_vacant() const { return find({}); }

void Seating::join(Control control) {
  if (!first_vacant()) controls_.emplace_back();
  *std::ranges::find(controls_, Control{}) = control;
}

std::optional<std::size_t> Seating::vacate(Control control) {
  const std::optional<std::size_t> player = owner_of(control);
  if (player) controls_[*player] = {};
  return player;
}

std::string_view name_of(Control control) {
  constexpr std::array names{"", "Arrows", "WASD", "IJKL", "Pad", "Left", "Right"};
  return names[static_cast<std::size_t>(control.kind)];
}

}  // namespace wakka
