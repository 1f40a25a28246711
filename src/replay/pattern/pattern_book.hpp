#pragma once

// The built-in patterns for the arcade game's own maze. `assets/patterns/book.pattern` has a board for each level.

#include <vector>

#include "games/game.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// The last is also that of every later level.
inline constexpr int levels_in_the_book = 21;

/// The levels of the book that have the same pattern as this one, this one included.
std::vector<int> levels_sharing(int level);

/// The first of the book's levels whose pattern is for that level of a game. Nothing if the book has none.
std::optional<int> book_level_for(const Setup& setup, int level);

/// For the set-up's first board. Throws an `Error` that says why, if the book has none.
Pattern book_pattern(const Setup& setup);

/// The same, followed by those of the later levels for as long as the book has them.
Pattern book_patterns_from(const Setup& setup);

}  // namespace wakka
