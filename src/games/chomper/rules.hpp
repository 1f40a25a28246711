#pragma once

#include "core/message.hpp"
#include "games/chomper/state.hpp"
#include "games/shared/contract.hpp"
#include "games/shared/level_boards.hpp"

namespace wakka::chomper {

inline constexpr std::array<std::string_view, 1> own_mazes{"chomper"};

inline constexpr std::array<Option, 3> options{{
    {"skill", msgid("how often the ghosts hesitate; 6 is the easiest"), 4, 1, 6},
    {"faithful", msgid("as the original program was: slow, and with its faults"), 0, 0, 1, false_and_true},
    {"pace", msgid("milliseconds for each move, so lower is faster; not when faithful"), 150, 50, 1000},
}};
inline constexpr const Option& skill_option = options[0];
inline constexpr const Option& faithful_option = options[1];
inline constexpr const Option& pace_option = options[2];

enum Overlay : std::uint8_t { tests_layer, count_layer, text_layer };

inline constexpr std::array<Layer, 3> layers{{
    {msgid("Tests"),
     msgid("Last pass, each ghost asked where you are, until it stepped. Yellow arrows are hesitations.")},
    {msgid("Counters"), msgid("Ghosts are edible until the count passes the end of its bar.")},
    {msgid("Text"), msgid("The maze as characters, and those next to you.")},
}};

/// A maze with its tunnel mouths: cells at the edge that the player jumps over and ghosts cannot enter.
struct Board {
  Board(const MazePtr& source, const HouseRules& house);

  bool lets_a_ghost_step(Tile from, Direction way) const {
    const Tile next = from.moved(way);
    return maze->ghost_exits(from).has(way) && maze->contains(next) && mouths[next] == 0;
  }

  /// The player's.
  Directions exits(Tile tile) const { return maze->exits(tile); }
  /// Where he lands.
  Tile next_tile(Tile from, Direction way) const {
    Tile cell = maze->neighbour(from, way);
    while (mouths[cell] != 0) cell = maze->neighbour(cell, way);
    return cell;
  }

  MazePtr maze;
  Grid<char> mouths;
  std::size_t ghost_count;
};

/// The BASIC listing, pass by pass.
class Rules {
 public:
  using State = chomper::State;

  static constexpr GameInfo info{.name = "chomper",
                                 .title = msgid("Chomper"),
                                 .description = msgid("A home computer's game, with two stubborn ghosts."),
                                 .mazes = own_mazes,
                                 .options = options,
                                 .asked_first = &skill_option,
                                 .layers = layers,
                                 .ghost_names = {"Magenta", "Cyan"},
                                 .steering_digits = "8657",
                                 .waits_for_player = true,
                                 .momentum = Momentum::stands_still,
                                 .first_tile = {1, 1},
                                 .ticks_per_cell = 1,
                                 .ghosts_use_tunnels = false,
                                 .ghosts_only_home_in = true,
                                 .versus = {.answer = 1, .target = 500, .bounty = 50, .reach = 5},
                                 .nightmare_speed = 140};

  explicit Rules(const Setup& setup);

  State start(std::uint64_t seed, int level) const;
  Events step(State& state, Input input) const;
  std::optional<GhostChoice> next_choice(const State& state, std::size_t number) const;
  void steer_ghost(State& state, std::size_t number, Direction pushed) const {
    if (next_choice(state, number)) state.seats[number].pushed = push(pushed);
  }
  /// The ghosts start two passes away, which would end a round of versus before the runner had found himself.
  static void give_head_start(State& state) { state.head_start = 8; }
  static void reseed(State& state, std::uint64_t seed) { state.seed = static_cast<std::uint16_t>(seed); }

  const Board& board(const State& state) const { return boards_[state.board]; }
  const MazePtr& maze(const State& state) const { return board(state).maze; }
  /// Its pauses pass between ticks, so every tick is one of play.
  static Status status(const State& state) {
    return {state.score, state.level,     state.lives, static_cast<int>(state.target - state.score),
            true,        state.lives == 0};
  }
  static Tile player_tile(const State& state) { return state.player; }
  Cast cast(const State& state) const;
  Micros duration(const State& state) const;
  Micros tick_time() const { return std::chrono::milliseconds(pass_ms_); }
  void describe(const State& state, Micros elapsed, Scene& scene) const;
  void present(const State& state, Scene& scene) const;
  /// The listing never reseeds, not even for a new game.
  std::optional<std::uint64_t> carried_seed(const State& state) const {
    return faithful_ ? std::optional<std::uint64_t>(state.seed) : std::nullopt;
  }
  void study(const State& state, Layers shown, Scene& scene) const;
  static Explanation explain(const State& state, std::size_t number);
  static std::size_t catcher(const State& state);
  std::array<int, 4> gauges(const State& state) const {
    return {std::min(fright_left(state) * 100 / usual_fright_passes, 100), state.frightened ? 100 : 0, skill_ * 10, 0};
  }
  std::string_view broken_invariant(const State& state) const;

  Tile next_tile(const State& state, Tile tile, Direction way) const { return board(state).next_tile(tile, way); }
  Directions pushes_that_count(const State& state, const ComingStep& step) const;
  void add_position(State state, Hasher& hasher) const;
  Stakes stakes(const State& state) const;

 private:
  int fright_left(const State& state) const {
    return static_cast<int>(std::max<std::int64_t>(fright_passes_ - state.count, 0));
  }
  void start_level(State& state) const;
  void place(State& state) const;
  void offer_cherry(State& state, Events& events) const;
  void move_player(State& state, Direction way, Events& events) const;
  void eat(State& state, Events& events) const;
  Verdict make_test(State& state, std::size_t number, Direction asked) const;
  Verdict make_steered_test(State& state, std::size_t number, Direction asked) const;
  void move_ghosts(State& state) const;
  void move_ghosts_at_their_pace(State& state) const;
  void collide(State& state, Events& events) const;

  LevelBoards<Board> boards_;
  HouseRules house_;
  int fright_passes_;
  int lives_;
  bool endless_lives_;
  int skill_;
  bool faithful_;
  int pass_ms_;
};

}  // namespace wakka::chomper
