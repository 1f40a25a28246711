#pragma once

#include <optional>
#include <vector>

#include "ui/page/page.hpp"

namespace wakka {

/// For a player who has one switch: lights a page's rows and buttons in turn, and says what the switch would press.
class Scanner {
 public:
  struct Stop {
    std::optional<int> row;  ///< It is selected while this is lit.
    Command command = Command::confirm;
    int number = 0;
    bool is_a_button = false;

    bool operator==(const Stop&) const = default;
  };

  /// Takes out the hints that are about other keys, and adds the buttons that only a switch needs.
  static void adapt(Page& page);

  /// `pace` is how long each stop stays lit. Returns whether the light has moved on.
  bool advance(Micros elapsed, Micros pace, const Page& page);
  /// Nothing while there is no choice.
  std::optional<Stop> lit() const { return at_ < stops_.size() ? std::optional(stops_[at_]) : std::nullopt; }
  /// The lit stop, which then stays lit for its whole time again. Nothing for a press that comes too soon to be meant.
  std::optional<Stop> press();
  void light(Page& page) const;

 private:
  std::vector<Stop> stops_of(const Page& page) const;

  std::vector<Stop> stops_;
  std::size_t at_ = 0;
  int screen_ = 0;
  int selected_ = -1;
  std::optional<int> row_pressed_;
  Micros lit_for_{};
  Micros deaf_for_{};
};

}  // namespace wakka
