#pragma once

// Holds a pattern against the maze that it is to be played on.

#include "games/game.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// The pattern with a turn for each way out of a junction that is not straight on. Throws an `Error` that names the
/// first that the maze does not have, and `source`.
Pattern fitted(const Pattern& pattern, const Game& start, std::string_view source);

bool is_possible(const Move& turn, const Game& game);

/// A sentence, if the first board's turns fit the maze only when their rows are counted from its top. Otherwise empty.
std::string advice_on_rows(const Pattern& pattern, const Game& start);

}  // namespace wakka
