#pragma once

// A mind is one game's way of choosing, in the seat of a ghost of any game. games/minds/ has them all.

#include "core/message.hpp"
#include "games/shared/contract.hpp"
#include "games/shared/history.hpp"

namespace wakka {

/// What a mind knows when its ghost has a new cell ahead.
struct Situation {
  const Maze& maze;
  const Cast& cast;
  std::size_t ghost;
  GhostChoice choice;
  const History& history;  ///< Empty unless some mind in the game `remembers`.
  Random& random;          ///< Only for a mind that `has_luck`.
};

/// What it makes of that. All but the way is for overlays and the coach.
struct Thought {
  Direction way{};
  bool is_unusual = false;  ///< The second of the mind's activities describes it.
  Directions considered;    ///< The ways that it picked among at random, if it did.
  bool aims = false;
  Tile target;

  template <class Visit>
  void fields(Visit& visit) {
    visit(way, is_unusual, considered, aims, target);
  }
};

/// Replays name a mind and do not hold its pushes, so how one thinks must never change.
struct Mind {
  std::string_view name;
  std::string_view title;
  char badge = 0;  ///< Shown over its ghost.
  std::string_view rule;
  std::array<Activity, 2> activities;
  Thought (*think)(const Situation&) = nullptr;
  bool has_luck = false;
  bool remembers = false;
  bool smells = false;  ///< The player leaves a scent, which is on show. It must remember too.
};

/// "Scent (S)"
inline std::string title_of(const Mind& mind) { return tr_as("a ghost's mind", mind.title); }
inline std::string title_and_badge(const Mind& mind) { return tr("{0} ({1})", title_of(mind), mind.badge); }

}  // namespace wakka
