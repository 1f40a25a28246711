#pragma once

// The arcade game as the rest of the program sees it: rules/ plays it, fast/ speeds that up, and this shows it.

#include "games/arcade/rules/fruit.hpp"
#include "games/arcade/rules/plain_rules.hpp"
#include "games/arcade/rules/pushes.hpp"
#include "games/arcade/rules/seats.hpp"
#include "games/shared/contract.hpp"

#ifdef WAKKA_FAST
#include "core/message.hpp"
#include "games/arcade/fast/hold.hpp"
#include "games/arcade/fast/pushes.hpp"
#endif

namespace wakka::arcade {

inline constexpr std::array<std::string_view, 1> own_mazes{"classic"};

/// The hardware shows 60.606 frames a second.
inline constexpr Micros frame_time{16'500};

enum Overlay : std::uint8_t {
  targets_layer,
  paths_layer,
  timeline_layer,
  fright_layer,
  house_layer,
  elroy_layer,
  zones_layer,
  corners_layer,
  speeds_layer
};

inline constexpr std::array<Layer, 9> layers{{
    {msgid("Targets"), msgid("Each ghost aims at its cross. Dashes show why there.")},
    {msgid("Paths"), msgid("Where each ghost goes if its target stays put.")},
    {msgid("Timeline"), msgid("Scatter and chase.")},
    {msgid("Fright"), msgid("Time left, in frames and seconds.")},
    {msgid("House"), msgid("What frees each ghost.")},
    {msgid("Elroy"), msgid("When Blinky speeds up.")},
    {msgid("Zones"), msgid("No-up (red), slow (blue).")},
    {msgid("Corners"), msgid("The pixel you turned on: early, centre or late.")},
    {msgid("Speeds"), msgid("100% is 1.25 pixels a frame.")},
}};

/// "Hard, fast. Extra life at 15,000".
std::string switches_caption(const Setup& setup);

/// The 1980 machine, frame by frame.
class Rules : public PlainRules {
 public:
  static constexpr GameInfo info{.name = "arcade",
                                 .title = msgid("Arcade"),
                                 .description = msgid("The 1980 classic, so exact that real patterns work."),
                                 .mazes = own_mazes,
                                 .options = options,
                                 .caption = switches_caption,
                                 .layers = layers,
                                 .ghost_names = {"Blinky", "Pinky", "Inky", "Clyde"},
                                 .has_luck = false,
                                 .versus = {.level = 3, .target = 6000, .bounty = 600},
                                 .nightmare_speed = 110};

  using PlainRules::PlainRules;

#ifdef WAKKA_FAST
  using State = fast::ForecastState;
  State start(std::uint64_t seed, int level) const { return State(PlainRules::start(seed, level)); }
  Events step(State& state, Input stick) const { return hold(state, stick, 1).events; }
  HoldResult hold(State& state, Input stick, int most_ticks) const {
    return fast::hold(*this, state, stick, most_ticks);
  }
  void steer_ghost(State& state, std::size_t number, Direction pushed) const {
    if (change_plan(state.ghosts[number], board(state), pushed)) state.forecast.frames = 0;
  }
  Directions pushes_that_count(const State& state, const ComingStep& step) const {
    return fast::pushes_that_count(board(state), state, step);
  }
#else
  using State = arcade::State;
  void steer_ghost(State& state, std::size_t number, Direction pushed) const {
    change_plan(state.ghosts[number], board(state), pushed);
  }
  Directions pushes_that_count(const State& state, const ComingStep& step) const {
    return arcade::pushes_that_count(board(state), state, step);
  }
#endif
  std::optional<GhostChoice> next_choice(const arcade::State& state, std::size_t number) const {
    return choice_ahead(state.ghosts[number], board(state));
  }
  static void reseed(arcade::State& /*state*/, std::uint64_t /*seed*/) {}

  const MazePtr& maze(const arcade::State& state) const { return board(state).maze; }
  const Level& level(const arcade::State& state) const { return board(state).level(state.level); }

  Status status(const arcade::State& state) const {
    return {state.score,
            state.level,
            state.lives,
            dots_left(state),
            state.phase == Phase::play && !state.freeze.on,
            state.phase == Phase::over};
  }

  Tile player_tile(const arcade::State& state) const { return state.player.tile - board(state).origin; }
  Tile first_tile(const arcade::State& state) const { return board(state).origin; }
  Cast cast(const arcade::State& state) const;
  template <class Visit>
  void for_each_figure(const arcade::State& state, Visit visit) const;
  static Micros duration(const arcade::State& /*state*/) { return frame_time; }
  void describe(const arcade::State& state, Micros elapsed, Scene& scene) const;
  static void present(const arcade::State& state, Scene& scene);
  void study(const arcade::State& state, Layers shown, Scene& scene) const;
  Explanation explain(const arcade::State& state, std::size_t number) const;
  std::size_t catcher(const arcade::State& state) const;
  std::optional<Corner> last_corner(const arcade::State& state) const;
  std::array<int, 4> gauges(const arcade::State& state) const;

  Directions exits_at(const arcade::State& state, Tile tile) const;
  Tile next_tile(const arcade::State& state, Tile tile, Direction way) const;
  void add_position(arcade::State state, Hasher& hasher) const;
  Stakes stakes(const arcade::State& state) const;
};

/// A screen position as a place in the board's maze.
inline Spot spot_of(const Board& board, Pixel pixel) {
  constexpr int scale = spots_per_cell / 8;
  return {(pixel.x + 1 - 8 * board.origin.x) * scale, (pixel.y - 8 * board.origin.y) * scale};
}

template <class Visit>
void Rules::for_each_figure(const arcade::State& state, Visit visit) const {
  const Board& now = board(state);
  const Player& player = state.player;
  visit(Figure{.facing = player.facing,
               .heading = player.heading,
               .spot = spot_of(now, player.position),
               .tile = player.tile - now.origin});
#ifdef WAKKA_FAST
#pragma GCC unroll 4
#endif
  for (std::size_t number = 0; number < ghost_count; ++number) {
    const Ghost& ghost = state.ghosts[number];
    if (ghost.place == Place::absent) break;
    const bool eyes = ghost.is_eyes();
    const Look scared = state.fright.white ? Look::flashing : Look::frightened;
    const Look alive = ghost.blue ? scared : Look::normal;
    visit(Figure{.role = Role::ghost,
                 .number = static_cast<std::uint8_t>(number),
                 .look = eyes ? Look::eyes : alive,
                 .facing = ghost.facing,
                 .heading = ghost.facing,
                 .edible = ghost.blue && !eyes,
                 .indoors = ghost.place != Place::out,
                 .spot = spot_of(now, ghost.position),
                 .tile = tile_of(ghost.position) - now.origin});
  }
  if (!state.fruit.showing() || state.phase != Phase::play) return;
  visit(Figure{.role = Role::fruit,
               .number = level(state).fruit,
               .spot = spot_of(now, now.fruit_spot),
               .tile = now.fruit_cell()});
}

inline std::array<int, 4> Rules::gauges(const arcade::State& state) const {
  const int frames_to_switch =
      state.period == last_period ? 1200 : level(state).pace.period_ends[state.period] - state.mode_timer;
  return {std::min(state.fright.half_steps_left * 100 / levels[0].fright_half_steps, 100), state.scattering() ? 100 : 0,
          std::min(frames_to_switch / 12, 100), state.elroy_stage * 50};
}

}  // namespace wakka::arcade
