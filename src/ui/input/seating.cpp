#include "ui/input/seating.hpp"

#include <span>

#include "core/message.hpp"

namespace wakka {
namespace {

/// In the order of `Control::Kind`.
constexpr std::array<std::string_view, 7> control_names{"", "Arrows", "WASD", "IJKL", "Pad", "Left", "Right"};

}  // namespace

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

void Seating::put_left_before_right() {
  const std::optional<std::size_t> left = find(Control::half(false));
  const std::optional<std::size_t> right = find(Control::half(true));
  if (left && right && *left > *right) std::swap(controls_[*left], controls_[*right]);
}

std::string Seating::name_of_control(std::size_t player) const {
  const Control::Kind kind = controls_[player].kind;
  if (kind != Control::Kind::pad) return tr(control_names[static_cast<std::size_t>(kind)]);
  return tr("Pad {0}", std::ranges::count(std::span(controls_).first(player + 1), kind, &Control::kind));
}

std::string Seating::to_text() const {
  std::vector<std::string_view> names;
  names.reserve(size());
  for (const Control control : controls_)
    names.push_back(control_names[static_cast<std::size_t>(control == Control{} ? Control::Kind::pad : control.kind)]);
  return wakka::join(names, " ");
}

Seating Seating::from_text(std::string_view text) {
  Seating seating;
  for (const std::string_view name : words_of(text)) {
    const auto place = std::ranges::find(control_names, name) - control_names.begin();
    const Control control{static_cast<Control::Kind>(place % std::ssize(control_names))};
    seating.controls_.push_back(control.kind == Control::Kind::pad || seating.owner_of(control) ? Control{} : control);
  }
  return seating;
}

}  // namespace wakka
