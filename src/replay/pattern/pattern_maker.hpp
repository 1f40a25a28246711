#pragma once

#include <span>

#include "games/game.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// A pattern that repeats, tick for tick, what `inputs` do from `start`, up to the first lost life. It uses plain
/// turns wherever they give the same game, and exact stick positions elsewhere.
Pattern make_pattern(const Game& start, std::span<const Input> inputs);

/// The same as a file's text, with its set-up. `start` must be at tick 0.
std::string make_pattern_text(const Game& start, std::span<const Input> inputs);

}  // namespace wakka
