#pragma once

// A game in words, for someone who cannot see it.

#include <string>

#include "games/game.hpp"

namespace wakka {

/// "Left: 5 dots. Up: food 9 away, Blinky 4 away and coming." The scene adds a lesson's flag and route.
std::string ways_in_words(const Game& game, const Scene& scene, std::optional<Direction> way_back);
/// The score, the lives, the place and every ghost.
std::string game_in_words(const Game& game);
/// What is worth saying of one tick, or nothing.
std::string events_in_words(const Game& game, Events events);

}  // namespace wakka
