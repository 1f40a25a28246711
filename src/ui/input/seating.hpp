#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "ui/page/command.hpp"

namespace wakka {

/// Which control each person at a game has. They are its players from 0 on, and a place with no control is vacant.
class Seating {
 public:
  /// That many places, all vacant.
  explicit Seating(std::size_t places = 0) : controls_(places) {}

  std::size_t size() const { return controls_.size(); }
  Control operator[](std::size_t player) const { return controls_[player]; }
  /// With fewer than two people there is nobody to tell apart, and every control steers.
  bool is_shared() const { return size() < 2; }

  std::optional<std::size_t> owner_of(Control control) const;
  /// The same, but someone who has the touch screen to himself has both of its halves.
  std::optional<std::size_t> user_of(Control control) const;
  std::optional<std::size_t> first_vacant() const;

  /// "WASD", "Left", "Pad 2".
  std::string name_of_control(std::size_t player) const;

  /// As a label keeps it. Pads are left vacant, because their numbers do not last.
  std::string to_text() const;
  static Seating from_text(std::string_view text);

  /// Gives it the first vacant place, or else a new one.
  void join(Control control);
  /// Returns whose it was.
  std::optional<std::size_t> vacate(Control control);
  /// Players are listed from left to right, and the halves of a screen should match.
  void put_left_before_right();
  void drop_the_vacant() { std::erase(controls_, Control{}); }
  void keep_first(std::size_t count) { controls_.resize(std::min(count, size())); }

 private:
  std::optional<std::size_t> find(Control control) const;

  std::vector<Control> controls_;
};

}  // namespace wakka
