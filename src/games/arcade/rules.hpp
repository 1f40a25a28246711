#pragma once

#include <optional>

#include "games/arcade/board.hpp"
#include "games/arcade/play.hpp"
#include "games/contract.hpp"
#include "games/course.hpp"

namespace wakka::arcade {

inline constexpr std::array<std::string_view, 1> own_mazes{"classic"};

inline constexpr std::array<Option, 1> options{
    {{"clock", "the machine's frame counter at the start; by default the seed picks it", -1, 0, 59}}};
inline constexpr const Option& clock_option = options[0];

enum Overlay : std::uint8_t {
  targets_layer,
  paths_layer,
  timeline_layer,
  fright_layer,
  house_layer,
  elroy_layer,
  zones_layer,
  corners_layer
};

inline constexpr std::array<Layer, 8> layers{{
    {"Targets", "Crosses. Dashes show how each is found."},
    {"Paths", "Where each ghost goes if its target stays put."},
    {"Timeline", "Scatter and chase."},
    {"Fright", "Frames of fright left."},
    {"House", "What frees each ghost."},
    {"Elroy", "When Blinky speeds up."},
    {"Zones", "No-up (red), slow (blue)."},
    {"Corners", "Frames lost (and in all)."},
}};

/// Lengths of the pauses, in frames or in ticks of six frames.
inline constexpr int dying_frames = 220;
inline constexpr int dying_still_frames = 60;
inline constexpr int cleared_ticks = 39;
inline constexpr int ready_ticks = 20;

/// The 1980 machine, frame by frame.
class Rules {
 public:
  using State = arcade::State;

  static constexpr GameInfo info{.name = "arcade",
                                 .title = "Arcade",
                                 .blurb = "The 1980 machine, exact to the frame. Real patterns work.",
                                 .mazes = own_mazes,
                                 .options = options,
                                 .layers = layers,
                                 .ghost_names = {"Blinky", "Pinky", "Inky", "Clyde"},

                                 .has_luck = false};

  explicit Rules(const Setup& setup);

  State start(std::uint64_t seed, int level) const;
  Events step(State& state, Input stick) const {
    state.clock = state.clock == 59 ? 0 : static_cast<std::uint8_t>(state.clock + 1);
    if (state.phase != Phase::play || state.board_is_clear) return step_outside_play(state, stick);
    return play(state, stick);
  }
  static void reseed(State& /*state*/, std::uint64_t /*seed*/) {}

  const Board& board(const State& state) const {
    return state.level == split_screen_level && split_screen_ ? *split_screen_ : course_[state.board];
  }
  const MazePtr& maze(const State& state) const { return board(state).maze; }

  Status status(const State& state) const {
    return {state.score,
            state.level,
            state.lives,
            board(state).dots_to_clear - state.dots_eaten,
            state.phase == Phase::play && !state.freeze.on,
            state.phase == Phase::over};
  }

  Tile player_tile(const State& state) const { return state.player.tile - board(state).origin; }
  Tile first_tile(const State& state) const { return board(state).origin; }
  Cast cast(const State& state) const;
  /// The hardware shows 60.606 frames a second.
  static Micros duration(const State& /*state*/) { return Micros{16'500}; }
  void describe(const State& state, Micros elapsed, Scene& scene) const;
  void study(const State& state, Layers shown, Scene& scene) const;
  static std::array<int, 4> gauges(const State& state);
  std::string_view fault(const State& state) const;

 private:
  void start_level(State& state, int level) const;
  Events end_pause(State& state) const;
  Events step_outside_play(State& state, Input stick) const;
  static Events begin_dying(State& state, Events events);

  Events play(State& state, Input stick) const {
    const Events events = play_frame(state, board(state), stick);
    return events.has(Event::caught) ? begin_dying(state, events) : events;
  }

  Course<Board> course_;
  std::optional<Board> split_screen_;
  int lives_;
  bool endless_lives_;
  int clock_;
};

/// A screen position as a place in the board's maze.
inline Spot spot_of(const Board& board, Pixel pixel) {
  constexpr int scale = spots_per_cell / 8;
  return {(pixel.x + 1 - 8 * board.origin.x) * scale, (pixel.y - 8 * board.origin.y) * scale};
}

}  // namespace wakka::arcade
