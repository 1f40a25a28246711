#pragma once

#include <string_view>

#include "replay/pattern/pattern.hpp"

namespace wakka {

/// Reads the moves of one line. White space may stand between any two parts.
class MoveScanner {
 public:
  /// `source` names the file in errors.
  MoveScanner(std::string_view source, int line, std::string_view text, std::size_t start)
      : source_(source), line_(line), text_(text), at_(start) {}

  bool at_end();
  Move move();

 private:
  Move unplaced_move();
  std::optional<Direction> named_direction();
  std::string_view word_at(std::size_t at, std::size_t longest = std::string_view::npos) const;
  void skip_spaces();
  bool take(std::string_view word);
  int number(int low, int high, std::string_view wanted);
  int column();
  [[noreturn]] void fail(std::string_view wanted);

  std::string_view source_;
  int line_;
  std::string_view text_;
  std::size_t at_;
  std::size_t start_ = 0;        ///< Of the move in hand.
  std::size_t letters_end_ = 0;  ///< Of the run of letters that it is in.
  std::size_t counted_ = 0;      ///< The bytes that `characters_` is the count of.
  int characters_ = 0;
};

}  // namespace wakka
