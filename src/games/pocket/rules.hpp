#pragma once

#include "core/message.hpp"
#include "games/pocket/board.hpp"
#include "games/shared/level_boards.hpp"

namespace wakka::pocket {

inline constexpr std::array<std::string_view, 4> own_mazes{"pocket-1", "pocket-2", "pocket-3", "pocket-4"};

inline constexpr std::array<std::string_view, 4> screen_names{"whole", "128x128", "176x220", "240x320"};
inline constexpr std::array<Option, 2> options{{
    {"screen", msgid("the whole maze, or a phone's screen that follows the player"), 0, 0, 3, screen_names},
    {"slow", msgid("for a slow device: half as many pictures, at the same pace"), 0, 0, 1, false_and_true},
}};
inline constexpr const Option& screen_option = options[0];
inline constexpr const Option& slow_option = options[1];

enum Overlay : std::uint8_t { ways_layer, crumbs_layer, tiles_layer, steps_layer };

inline constexpr std::array<Layer, 4> layers{{
    {msgid("Open ways"), msgid("At its next tile each ghost picks one of its arrows at random.")},
    {msgid("Bread crumbs"), msgid("Steps to the house door; from ten on, the even ones. Eyes follow them down.")},
    {msgid("Tiles"), msgid("Every second tile's number near you, as a maze file has them. Above 20 is wall.")},
    {msgid("Steps"), msgid("The pixels that each figure moves on each tick. They add up to a tile.")},
}};

/// An act is played each time that the maze is about to change.
std::string_view intermission_after(int level);

/// The phone game: four mazes, ghosts that wander with a bias, and fruit that walks.
class Rules {
 public:
  using State = pocket::State;

  static constexpr GameInfo info{.name = "pocket",
                                 .title = msgid("Pocket"),
                                 .description = msgid("A phone classic: four mazes and wandering fruit."),
                                 .mazes = own_mazes,
                                 .options = options,
                                 .layers = layers,
                                 .ghost_names = {"Buzz", "Ping", "Beep", "Ring"},
                                 .leaving_digit = "9",
                                 .intermission_after = intermission_after,
                                 .ticks_per_cell = 3,
                                 .versus = {.level = 7, .target = 6000, .bounty = 600},
                                 .nightmare_speed = 130};

  explicit Rules(const Setup& setup);

  State start(std::uint64_t seed, int level) const;
  Events step(State& state, Input input) const;
  std::optional<GhostChoice> next_choice(const State& state, std::size_t number) const;
  void steer_ghost(State& state, std::size_t number, Direction pushed) const {
    if (next_choice(state, number)) state.ghosts[number].pushed = push(pushed);
  }
  static void reseed(State& state, std::uint64_t seed) { state.random = Random(seed); }

  const Board& board(const State& state) const { return boards_[state.round.board]; }
  const MazePtr& maze(const State& state) const { return board(state).maze; }
  static Status status(const State& state) { return state.round.status(); }
  static Tile player_tile(const State& state) { return state.player.tile; }
  Cast cast(const State& state) const;
  Micros duration(const State& /*state*/) const { return strides_ * stride_time; }
  void describe(const State& state, Micros elapsed, Scene& scene) const;
  void present(const State& state, Scene& scene) const;
  void study(const State& state, Layers shown, Scene& scene) const;
  static Explanation explain(const State& state, std::size_t number);
  std::size_t catcher(const State& state) const;
  static std::array<int, 4> gauges(const State& state) {
    return {std::min(state.round.fright_ticks * 100 / blue_ticks(1), 100),
            tiles_run_in_eight(state.round.level) * 100 / 8, std::min(state.round.life_ticks / 2, 100),
            state.fruit.ticks_to_wander * 100 / fruit_wander_ticks};
  }
  std::string_view broken_invariant(const State& state) const;

  Directions exits_at(const State& state, Tile tile) const { return board(state).exits(tile); }
  Tile next_tile(const State& state, Tile tile, Direction way) const { return board(state).next_tile(tile, way); }
  bool has_arrived(const State& state) const;
  Directions pushes_that_count(const State& state, const ComingStep& step) const;
  void add_position(const State& state, Hasher& hasher) const;
  Stakes stakes(const State& state) const;

 private:
  void start_level(State& state) const;
  void start_life(State& state) const;
  void stride(State& state, Input input, Events& events) const;

  LevelBoards<Board> boards_;
  HouseRules house_;
  RoundRules round_rules_;
  int screen_;
  int strides_;         ///< How many 50 ms steps make a tick.
  bool repeats_mazes_;  ///< As `maze_for` says, and not one a level.
};

}  // namespace wakka::pocket
