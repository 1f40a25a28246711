#pragma once

#include "games/contest/contest.hpp"

namespace wakka {

// These add a contest to the scene of the board in play.

/// `statuses` are those of the two players' own games.
void describe_turns(const Contest& contest, const Setup& setup, const std::array<Status, 2>& statuses, Scene& scene);
void describe_versus(const Contest& contest, const Setup& setup, const GameInfo& game, Micros tick_time, Scene& scene);

/// "P1 WINS" or "A TIE", once it is over.
std::string verdict_of(const Contest& contest, const Setup& setup);

}  // namespace wakka
