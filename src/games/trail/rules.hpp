#pragma once

#include "core/message.hpp"
#include "games/shared/level_boards.hpp"
#include "games/trail/state.hpp"

namespace wakka::trail {

inline constexpr std::array<std::string_view, 1> own_mazes{"field"};

enum Overlay : std::uint8_t { methods_layer, scent_layer, walls_layer, visits_layer, flood_layer };

inline constexpr std::array<Layer, 5> layers{{
    {msgid("Choices"), msgid("How each ghost last chose its way.")},
    {msgid("Scent"), msgid("Top left. Ghosts climb these numbers to you.")},
    {msgid("Wall numbers"), msgid("Top right: 1 up, 2 left, 4 down, 8 right.")},
    {msgid("Visits"), msgid("Bottom left: those of the chosen ghost, or the nearest.")},
    {msgid("Flood"), msgid("Bottom right: steps to your click, or to a caught ghost's home.")},
}};

inline constexpr int warning_ticks = 90;

/// A small field with thin walls, whose ghosts follow scent and explore.
class Rules {
 public:
  using State = trail::State;

  static constexpr GameInfo info{.name = "trail",
                                 .title = msgid("Trail"),
                                 .description = msgid("A small field, and ghosts that follow your scent."),
                                 .mazes = own_mazes,
                                 .layers = layers,
                                 .ghost_names = {"Blinky", "Pinky", "Inky", "Clyde"},
                                 .momentum = Momentum::needs_a_push,
                                 .ticks_per_cell = 13,
                                 .versus = {.level = 7, .target = 5000, .bounty = 500, .reach = 3},
                                 .nightmare_speed = 150};

  explicit Rules(const Setup& setup)
      : boards_(setup),
        house_(setup),
        round_rules_{
            {.ghost_eaten = 24, .dying = 120, .cleared = 120, .ready = 75}, setup.lives, setup.endless_lives, 0} {}

  State start(std::uint64_t seed, int level) const;
  Events step(State& state, Input input) const;
  std::optional<GhostChoice> next_choice(const State& state, std::size_t number) const;
  void steer_ghost(State& state, std::size_t number, Direction pushed) const {
    if (next_choice(state, number)) state.ghosts[number].pushed = push(pushed);
  }
  static void reseed(State& state, std::uint64_t seed) { state.random = Random(seed); }
  /// A copy to look ahead on, whose cost does not grow with the maze. It is good for as long as `state` is unchanged.
  static State branch(const State& state) {
    return {state.round, state.player, state.ghosts, state.random, state.food, state.history.branch()};
  }

  const Board& board(const State& state) const { return boards_[state.round.board]; }
  const MazePtr& maze(const State& state) const { return board(state).maze; }
  static Status status(const State& state) { return state.round.status(); }
  static Tile player_tile(const State& state) { return state.player.cell; }
  Cast cast(const State& state) const;
  static Micros duration(const State& /*state*/) { return sixtieth_of_a_second; }
  void describe(const State& state, Micros /*elapsed*/, Scene& scene) const {
    state.round.describe(round_rules_, warning_ticks, scene);
  }
  static void present(const State& state, Scene& scene);
  void study(const State& state, Layers shown, Scene& scene) const;
  static Explanation explain(const State& state, std::size_t number);
  std::size_t catcher(const State& state) const;
  static std::array<int, 4> gauges(const State& state) {
    return {std::min(state.round.fright_ticks * 100 / bonus_ticks(1), 100), scent_percent(state.round.level),
            std::min(state.round.life_ticks / 6, 100), 0};
  }
  std::string_view broken_invariant(const State& state) const;

  static bool has_arrived(const State& state) { return state.player.to_go == 0; }
  static int ticks_to_glide(const State& state) { return (state.player.to_go + player_speed - 1) / player_speed; }
  Directions pushes_that_count(const State& state, const ComingStep& step) const;
  void add_position(const State& state, Hasher& hasher) const;
  Stakes stakes(const State& state) const;

 private:
  void start_level(State& state) const;
  void start_life(State& state) const;

  LevelBoards<Board> boards_;
  HouseRules house_;
  RoundRules round_rules_;
};

}  // namespace wakka::trail
