#pragma once

#include <optional>

#include "replay/recording/timeline.hpp"

namespace wakka {

/// One board of a game that has been played, on its way to becoming a pattern.
class PlayedBoard {
 public:
  /// The board that the timeline stands in, or the one just cleared if the stick has not been touched since.
  explicit PlayedBoard(const Timeline& timeline);

  int level() const { return start_.status().level; }
  /// The tick of the first death, counted from the board's start. A pattern cannot go past it.
  std::optional<std::int64_t> caught_at() const { return caught_at_; }

  struct File {
    std::string text;
    int dots_left = 0;
    int earlier_boards = 0;  ///< With luck in a game, a board may repeat only after those that came before it.
  };
  /// A pattern that repeats the board, up to a safe distance before any death. Throws an `Error` if there can be none.
  File as_pattern() const;

 private:
  /// A game whose first board plays as this one did.
  std::optional<Game> own_start(std::span<const Input> inputs) const;

  Game first_;
  Game start_;
  std::vector<Input> inputs_;  ///< From the game's start to the board's end.
  std::optional<std::int64_t> caught_at_;
};

}  // namespace wakka
