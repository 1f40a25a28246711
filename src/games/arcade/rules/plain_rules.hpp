#pragma once

// The whole arcade game, a frame at a time. Nothing in this folder is written for speed: ../fast/ has that.
//
// Read order.hpp first. It gives the order of a frame, and names the header of each step.

#include <optional>

#include "core/input.hpp"
#include "games/arcade/rules/frame.hpp"
#include "games/shared/level_boards.hpp"
#include "scene/event.hpp"

namespace wakka::arcade {

/// Lengths of the pauses. Some last a few frames, and then for a number of the clock's tenths of a second.
inline constexpr int dying_frames = 220;
inline constexpr int dying_still_frames = 60;  ///< Then the death animation begins, in which the player folds up.
inline constexpr int frames_left_at_folding = dying_frames - 1 - dying_still_frames;
inline constexpr int cleared_frames = 2;
inline constexpr int cleared_tenths = 39;
inline constexpr int ready_frames_for_a_level = 2;
inline constexpr int ready_frames_after_a_death = 4;
inline constexpr int ready_tenths = 20;

class PlainRules {
 public:
  explicit PlainRules(const Setup& setup);

  State start(std::uint64_t seed, int level) const;
  /// One frame, of play or of a pause.
  Events step(State& state, Input stick) const;
  /// Begins the pause that a frame of play has led to, if any, and returns the frame's events.
  static Events conclude(Frame& frame);

  const Board& board(const State& state) const { return boards_[state.board]; }
  int dots_left(const State& state) const { return board(state).dots_to_clear - state.dots_eaten; }

  /// The first thing about a state that can never be, or nothing.
  std::string_view broken_invariant(const State& state) const;

 private:
  void start_level(State& state, int level) const;
  Events continue_pause(State& state) const;
  Events end_pause(State& state) const;

  LevelBoards<Board> boards_;
  std::optional<std::uint16_t> split_screen_;  ///< The number of level 256's board.
  int lives_;
  bool endless_lives_;
  int clock_;
  HouseRules house_;
};

}  // namespace wakka::arcade
