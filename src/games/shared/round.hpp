#pragma once

// Lives, levels, scoring and pauses, for games that have no original to be exact to.

#include <algorithm>

#include "games/shared/contract.hpp"

namespace wakka {

/// Lengths of the pauses, in ticks.
struct PauseLengths {
  int ghost_eaten, dying, cleared, ready;
};

/// The parts of a set-up that a `Round` needs.
struct RoundRules {
  PauseLengths pauses;
  int lives;
  bool endless_lives;
  int extra_life_score;  ///< 0 for none.
};

struct Round {
  enum class Phase : std::uint8_t { play, ghost_eaten, dying, cleared, ready, over };
  /// What the game must do on a tick of a pause.
  enum class Due : std::uint8_t { nothing, new_life, new_level };

  std::int64_t score = 0;
  std::int32_t level = 1;
  std::int32_t lives = 0;
  std::int32_t food_left = 0;
  std::int32_t life_ticks = 0;
  std::int32_t fright_ticks = 0;
  std::int32_t pause_ticks = 0;
  std::int32_t popup_ticks = 0;
  std::int32_t popup_points = 0;
  std::uint32_t start_seed = 0;
  Spot popup_spot;
  std::uint16_t board = 0;
  std::uint8_t ghosts_eaten = 0;
  Phase phase = Phase::play;

  bool playing() const { return phase == Phase::play; }
  Status status() const { return {score, level, lives, food_left, playing(), phase == Phase::over}; }

  /// Counts a tick of play, and returns whether fright has just ended.
  bool count_tick() {
    life_ticks += life_ticks < 1'000'000 ? 1 : 0;
    popup_ticks -= popup_ticks > 0 ? 1 : 0;
    return fright_ticks > 0 && --fright_ticks == 0;
  }

  void eat(Food food, int fright_length, const RoundRules& rules, Events& events);
  void eat_fruit(int points, Spot spot, const RoundRules& rules, Events& events);
  void eat_ghost(Spot spot, const RoundRules& rules, Events& events);
  void lose_life(const RoundRules& rules, Events& events);
  Due continue_pause(const RoundRules& rules, Events& events);

  /// How a frightened ghost looks: it flashes for the last `warning_ticks`.
  Look fright_look(int warning_ticks) const {
    return fright_ticks < warning_ticks && fright_ticks * 10 / warning_ticks % 2 == 1 ? Look::flashing
                                                                                      : Look::frightened;
  }
  void describe(const RoundRules& rules, int warning_ticks, Scene& scene) const;
  /// A copy with only what bears on the future, among so many ghosts, the last of which is released on that tick.
  Round position(std::size_t ghosts, int last_release) const;

  template <class Visit>
  void fields(Visit& visit) {
    visit(score, level, lives, food_left, life_ticks, fright_ticks, pause_ticks, popup_ticks, popup_points, start_seed,
          popup_spot, board, ghosts_eaten, phase);
  }

 private:
  void add_points(int points, const RoundRules& rules, Events& events);
  void pause(Phase kind, int ticks) {
    phase = kind;
    pause_ticks = ticks;
  }
};

/// Where a ghost is in its life.
enum class GhostMode : std::uint8_t { waiting, leaving, roaming, returning, entering };

constexpr bool is_eyes(GhostMode mode) { return mode >= GhostMode::returning; }

}  // namespace wakka
