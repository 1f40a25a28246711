#pragma once

// All that changes during a game.

#include <array>
#include <cstdint>

#include "games/arcade/rules/levels.hpp"
#include "games/arcade/rules/screen.hpp"
#include "scene/food_set.hpp"

namespace wakka::arcade {

inline constexpr std::size_t blinky = 0;
inline constexpr std::size_t pinky = 1;
inline constexpr std::size_t inky = 2;
inline constexpr std::size_t clyde = 3;
inline constexpr std::size_t ghost_count = 4;

struct Player {
  Pixel position;
  Tile tile;
  SpeedMask speed;
  SpeedMask fright_speed;
  Direction heading = Direction::left;  ///< The way he travels.
  Direction facing = Direction::left;   ///< The way he is drawn.
  Direction last_pushed = Direction::left;
  std::uint8_t stall = 0;  ///< Half-steps for which he still stands after eating.

  template <class Visit>
  void fields(Visit& visit) {
    visit(position, tile, speed, fright_speed, heading, facing, last_pushed, stall);
  }
};

enum class Place : std::uint8_t {
  out,        ///< Of the house.
  waiting,    ///< To be released.
  to_middle,  ///< Of the house, once released.
  rising,     ///< Through the door.
  stuck,      ///< Its start has no way out, or by house rules no ghost moves.
  absent,     ///< The maze or the house rules do not have this ghost.
};

/// The stages of an eaten ghost's way home: to the door, down through it, and sideways to its seat.
enum class Eyes : std::uint8_t { no, returning, descending, to_seat };

struct Ghost {
  Pixel position;
  Tile tile;   ///< Where its last move through the maze ended. Collisions go by it.
  Tile ahead;  ///< The tile whose centre it reaches next.
  SpeedMask speed;
  SpeedMask fright_speed;
  SpeedMask tunnel_speed;
  Direction heading = Direction::left;       ///< The way it travels.
  Direction next_heading = Direction::left;  ///< The way it will leave `ahead`.
  Direction facing = Direction::left;        ///< The way it is drawn. In the house that can differ from `heading`.
  Direction next_facing = Direction::left;
  Place place = Place::absent;
  Eyes eyes = Eyes::no;
  bool blue = false;
  bool reverse = false;  ///< It will turn round at the centre of the next tile.
  bool slowed = false;   ///< Its last move through the maze ended in a slow zone.

  constexpr bool is_eyes() const { return eyes != Eyes::no; }
  constexpr bool is_waiting() const { return place == Place::waiting; }
  constexpr bool on_the_maze() const { return place == Place::out && !is_eyes(); }

  constexpr void plan(Direction way) { next_heading = next_facing = way; }
  constexpr void face(Direction way) { facing = next_facing = way; }
  constexpr void set_off(Direction way) { heading = next_heading = facing = next_facing = way; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(position, tile, ahead, speed, fright_speed, tunnel_speed, heading, next_heading, facing, next_facing, place,
          eyes, blue, reverse, slowed);
  }
};

struct House {
  std::array<std::uint16_t, ghost_count> personal_counters{};
  std::uint16_t global_counter = 0;
  std::uint16_t idle_frames = 0;
  std::uint16_t dots_seen = 0;  ///< `dots_eaten` before the player's last move. While they differ, he is not idle.
  bool global_counter_on = false;
  bool odd_frame = false;  ///< Ghosts in the house move on every second frame.

  template <class Visit>
  void fields(Visit& visit) {
    visit(personal_counters, global_counter, idle_frames, dots_seen, global_counter_on, odd_frame);
  }
};

struct Fright {
  std::uint16_t half_steps_left = 0;
  std::uint16_t draws_taken = 0;
  std::uint8_t ghosts_eaten = 0;
  std::uint8_t flash_counter = 0;
  bool white = false;

  constexpr bool on() const { return half_steps_left != 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(half_steps_left, draws_taken, ghosts_eaten, flash_counter, white);
  }
};

/// The standstill after a ghost is eaten.
struct Freeze {
  bool on = false;
  bool wait_started = false;
  std::uint8_t tenths_left = 0;
  std::uint8_t ghost = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(on, wait_started, tenths_left, ghost);
  }
};

struct Fruit {
  std::uint8_t appeared = 0;  ///< How many of the level's two.
  std::uint8_t seconds_left = 0;
  std::uint8_t points_shown_seconds = 0;

  constexpr bool showing() const { return seconds_left != 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(appeared, seconds_left, points_shown_seconds);
  }
};

/// The machine's frame counter, which runs through every pause. A wait counts the tenths or the seconds that begin on
/// it, so its length depends on when it started.
struct Clock {
  static constexpr int frames_in_a_tenth = 6;
  static constexpr int frames_in_a_second = 60;

  std::uint8_t frame = 0;

  constexpr void advance() { frame = frame + 1 == frames_in_a_second ? 0 : static_cast<std::uint8_t>(frame + 1); }
  constexpr void advance(int frames) {
    frame = static_cast<std::uint8_t>(static_cast<unsigned>(frame + frames) % frames_in_a_second);
  }
  constexpr bool begins_a_tenth() const { return frame % frames_in_a_tenth == 0; }
  constexpr bool begins_a_second() const { return frame == 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(frame);
  }
};

enum class Phase : std::uint8_t { play, dying, cleared, intermission, ready, over };

/// What is left of a pause: so many frames, and then so many tenths of the clock.
struct Pause {
  std::uint16_t frames_left = 0;
  std::uint8_t tenths_left = 0;

  constexpr bool has_run_out() const { return frames_left == 0 && tenths_left == 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(frames_left, tenths_left);
  }
};

/// How well the player corners, for the overlay that shows it. It has no effect on play.
struct Cornering {
  /// About a fifth of a second. A player who stays longer in a tile than its pixels take is waiting, not cornering.
  static constexpr int moves_of_a_wait = 12;

  Tile last_corner;
  std::uint8_t moves_in_tile = 0;  ///< Those into a wall too.
  std::uint8_t last_late = 0;      ///< In pixels, against a turn on the tile's first.
  Direction last_approach{};
  bool waited = false;
  std::uint16_t count = 0;
  std::uint16_t total_late = 0;

  constexpr void count_moves(int moves) {
    moves_in_tile = static_cast<std::uint8_t>(std::min(moves_in_tile + moves, 255));
  }
  constexpr void note_corner(const Player& player) {
    const int pixel = (is_horizontal(player.heading) ? player.position.x : player.position.y) & 7;
    const int late = player.heading == Direction::right || player.heading == Direction::down ? pixel : 7 - pixel;
    last_corner = player.tile;
    last_late = static_cast<std::uint8_t>(late);
    last_approach = player.heading;
    waited = moves_in_tile > late + moves_of_a_wait;
    moves_in_tile = 0;
    ++count;
    if (!waited) total_late = static_cast<std::uint16_t>(total_late + late);
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(last_corner, moves_in_tile, last_late, last_approach, waited, count, total_late);
  }
};

struct State {
  Player player;
  std::array<Ghost, ghost_count> ghosts;
  std::array<SpeedMask, 2> elroy_speeds;
  Cornering cornering;
  House house;
  Fright fright;
  Freeze freeze;
  Pause pause;
  Fruit fruit;
  Clock clock;
  Phase phase = Phase::play;
  std::uint8_t period = 0;       ///< Of scatter or chase, from 0.
  std::uint8_t elroy_stage = 0;  ///< How often Blinky has sped up in this life.
  std::uint8_t lives = 0;
  bool extra_life_given = false;
  std::uint16_t mode_timer = 0;  ///< Frames of this life, not counting fright.
  std::uint16_t dots_eaten = 0;  ///< Energizers included.
  std::uint16_t board = 0;       ///< Which of the game's mazes is in play.
  std::int32_t level = 1;
  std::uint32_t start_seed = 0;
  std::int64_t score = 0;
  FoodSet food;  ///< It must be last: the members before it are copied as plain bytes.

  constexpr bool scattering() const { return period % 2 == 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(player, ghosts, elroy_speeds, cornering, house, fright, freeze, pause, fruit, clock, phase, period,
          elroy_stage, lives, extra_life_given, mode_timer, dots_eaten, board, level, start_seed, score, food);
  }
};

}  // namespace wakka::arcade
