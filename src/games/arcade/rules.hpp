#pragma once

#include <optional>

#include "games/arcade/board.hpp"
#include "games/arcade/play.hpp"
#include "games/contract.hpp"
#include "games/shared/level_boards.hpp"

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
                                 .description = "The 1980 machine, exact to the frame. Real patterns work.",
                                 .mazes = own_mazes,
                                 .options = options,
                                 .layers = layers,
                                 .ghost_names = {"Blinky", "Pinky", "Inky", "Clyde"},

                                 .has_luck = false};

  explicit Rules(const Setup& setup);

  State start(std::uint64_t seed, int level) const;
  Events step(State& state, Input stick) const { return hold(state, stick, 1).events; }
  HoldResult hold(State& state, Input stick, int most_ticks) const {
    if (state.phase != Phase::play || state.board_is_clear) return hold_outside_play(state, stick, most_ticks);
    return play(state, stick, most_ticks);
  }
  static void reseed(State& /*state*/, std::uint64_t /*seed*/) {}

  const Board& board(const State& state) const {
    return state.level == split_screen_level && split_screen_ ? *split_screen_ : boards_[state.board];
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
  template <class Visit>
  void for_each_figure(const State& state, Visit visit) const;
  /// The hardware shows 60.606 frames a second.
  static Micros duration(const State& /*state*/) { return Micros{16'500}; }
  void describe(const State& state, Micros elapsed, Scene& scene) const;
  void study(const State& state, Layers shown, Scene& scene) const;
  static std::array<int, 4> gauges(const State& state);
  std::string_view broken_invariant(const State& state) const;

 private:
  void start_level(State& state, int level) const;
  Events end_pause(State& state) const;
  HoldResult hold_outside_play(State& state, Input stick, int most_ticks) const;
  Events step_in_pause(State& state) const;
  static Events begin_dying(State& state, Events events);

  HoldResult play(State& state, Input stick, int most_ticks) const {
    const HoldResult held = play_frames(state, board(state), stick, most_ticks);
    return held.events.has(Event::caught) ? HoldResult{held.ticks, begin_dying(state, held.events)} : held;
  }

  LevelBoards<Board> boards_;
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

template <class Visit>
void Rules::for_each_figure(const State& state, Visit visit) const {
  const Board& now = board(state);
  const Player& player = state.player;
  visit(Figure{.facing = player.facing,
               .heading = player.heading,
               .spot = spot_of(now, player.position),
               .tile = player.tile - now.origin});
#pragma GCC unroll 4
  for (std::size_t number = 0; number < ghost_count; ++number) {
    const Ghost& ghost = state.ghosts[number];
    if (ghost.place == Place::absent) break;
    const bool eyes = ghost.eyes != Eyes::no;
    const Look scared = state.fright.white ? Look::flashing : Look::frightened;
    const Look alive = ghost.blue ? scared : Look::normal;
    visit(Figure{.role = Role::ghost,
                 .number = static_cast<std::uint8_t>(number),
                 .look = eyes ? Look::eyes : alive,
                 .facing = ghost.dir,
                 .heading = ghost.dir,
                 .edible = ghost.blue && !eyes,
                 .indoors = ghost.place != Place::out,
                 .spot = spot_of(now, state.position_of(number)),
                 .tile = tile_of(state.position_of(number)) - now.origin});
  }
  if (!state.fruit.showing() || state.phase != Phase::play) return;
  visit(Figure{.role = Role::fruit,
               .number = level_data(state.level).fruit,
               .spot = spot_of(now, now.fruit_spot),
               .tile = tile_of(now.fruit_spot) - now.origin});
}

inline std::array<int, 4> Rules::gauges(const State& state) {
  const Level& level = level_data(state.level);
  const int frames_to_switch =
      state.period == last_period ? 1200 : level.pace.period_ends[state.period] - state.mode_timer;
  return {state.fright.half_steps_left * 100 / levels[0].fright_half_steps, state.scattering() ? 100 : 0,
          std::min(frames_to_switch / 12, 100), state.elroy_stage * 50};
}

}  // namespace wakka::arcade
