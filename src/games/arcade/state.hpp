#pragma once

#include <array>
#include <cstdint>

#include "core/point.hpp"
#include "games/arcade/lanes.hpp"
#include "games/arcade/levels.hpp"
#include "maze/food_set.hpp"

namespace wakka::arcade {

// Positions are those of the machine's screen, on which the maze starts at row 3.
inline constexpr Tile maze_origin{0, 3};

constexpr Tile tile_of(Pixel pixel) { return {pixel.x >> 3, pixel.y >> 3}; }
/// The same for a pixel with no negative coordinate, in one shift.
constexpr Tile tile_on_screen(Pixel pixel) { return Tile::unpacked((pixel.packed() >> 3U) & 0x1FFF'1FFFU); }
constexpr Pixel centre_pixel(Tile tile) { return {tile.x * 8 + 3, tile.y * 8 + 4}; }

inline constexpr std::array<Pixel, 4> bits_along{{{7, 0}, {0, 7}, {7, 0}, {0, 7}}};

/// Whether something travelling this way is level with the centre of its tile.
constexpr bool is_centred(Pixel pixel, Direction way) {
  return ((pixel.packed() ^ centre_pixel({}).packed()) & bits_along[index_of(way)].packed()) == 0;
}

/// For each direction, a digit for each pixel across a tile. The first pixel's is on the right.
struct PixelTable {
  std::array<std::uint32_t, 4> digits;

  constexpr unsigned operator()(Pixel pixel, Direction way) const {
    const std::uint32_t along = pixel.packed() >> (16 * (index_of(way) & 1U));
    return (digits[index_of(way)] >> (4 * (along & 7U))) & 7U;
  }
};
static_assert(Pixel{1, 2}.packed() == 0x2'0001, "PixelTable needs a little-endian machine");
inline constexpr PixelTable moves_to_centre{{0x4567'0123, 0x5670'1234, 0x4321'0765, 0x3210'7654}};
inline constexpr PixelTable moves_to_edge{{0x0123'4567, 0x0123'4567, 0x7654'3210, 0x7654'3210}};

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
  Direction wish = Direction::left;     ///< The way last pushed.
  std::uint8_t stall = 0;               ///< Half-steps still to be spent swallowing.

  // See `foresee_plain_moves`.
  std::uint8_t harmless_sticks = 0;  ///< A bit for each `Input`.
  std::uint8_t plain_moves = 0;
  std::uint32_t plain_step = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(position, tile, speed, fright_speed, heading, facing, wish, stall, harmless_sticks, plain_moves, plain_step);
  }
};

enum class Place : std::uint8_t {
  out,
  waiting,
  sliding,  ///< Towards the middle of the house.
  rising,   ///< Through the door.
  walled_in,
  absent,  ///< The maze has no start for this ghost.
};

enum class Eyes : std::uint8_t { no, returning, descending, sidling };

struct Ghost {
  Pixel position;
  Tile tile;   ///< For collisions and the tunnel. Moves inside the house leave it as it was.
  Tile ahead;  ///< The tile whose centre it reaches next.
  SpeedMask speed;
  SpeedMask fright_speed;
  SpeedMask tunnel_speed;
  Direction move = Direction::left;       ///< The way it travels.
  Direction next_move = Direction::left;  ///< The way it will leave `ahead`.
  Direction dir = Direction::left;        ///< These two as it believes them to be: in the house they can differ.
  Direction next_dir = Direction::left;
  Place place = Place::absent;
  Eyes eyes = Eyes::no;
  bool blue = false;
  bool reverse = false;
  bool slowed = false;
  bool on_a_straight = false;  ///< The cruise takes it past the centres of tiles, so `ahead` lags too.

  constexpr bool on_the_maze() const { return place == Place::out && eyes == Eyes::no; }

  constexpr bool keeps_its_way() const { return next_move == move && dir == move && next_dir == move; }
  constexpr void plan(Direction way) { next_move = next_dir = way; }
  constexpr void face(Direction way) { dir = next_dir = way; }
  constexpr void set_off(Direction way) { move = next_move = dir = next_dir = way; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(position, tile, ahead, speed, fright_speed, tunnel_speed, move, next_move, dir, next_dir, place, eyes, blue,
          reverse, slowed, on_a_straight);
  }
};

/// See cruise.hpp.
struct Cruise {
  PerGhost position{};
  PerGhost step{};
  PerGhost speed{};
  PerGhost plain_moves{};
  template <class Visit>
  void fields(Visit& visit) {
    visit(position, step, speed, plain_moves);
  }
};

struct House {
  std::array<std::uint16_t, ghost_count> personal_counters{};
  std::uint16_t global_counter = 0;
  std::uint16_t idle_frames = 0;
  std::uint16_t dots_seen = 0;
  bool global_counter_on = false;
  bool counts_changed = true;  ///< Since anyone was last considered for release.
  bool beat = false;           ///< Ghosts in the house move on every second frame.

  template <class Visit>
  void fields(Visit& visit) {
    visit(personal_counters, global_counter, idle_frames, dots_seen, global_counter_on, counts_changed, beat);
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
  std::uint8_t ticks_left = 0;
  std::uint8_t ghost = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(on, wait_started, ticks_left, ghost);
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

enum class Phase : std::uint8_t { play, dying, cleared, intermission, ready, over };

/// The length of a pause: so many frames, and then so many ticks of the clock.
struct Pause {
  std::uint16_t frames_left = 0;
  std::uint8_t ticks_left = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(frames_left, ticks_left);
  }
};

/// How well the player corners. It has no effect on play.
struct Cornering {
  Tile last_corner;
  std::uint8_t moves_in_tile = 0;
  std::uint8_t last_late = 0;  ///< In moves, against a turn on the tile's first pixel.
  std::uint16_t total_late = 0;

  template <class Visit>
  void fields(Visit& visit) {
    visit(last_corner, moves_in_tile, last_late, total_late);
  }
};

/// The small parts of a state. Kept together, they are copied as one block.
struct alignas(16) Standing {
  Player player;
  std::array<SpeedMask, 2> elroy_speeds;
  House house;
  Fright fright;
  Freeze freeze;
  Fruit fruit;
  Pause pause;
  Cornering cornering;
  Phase phase = Phase::play;
  std::uint8_t clock = 0;  ///< 0 to 59. A multiple of 6 is a tick, and 0 is a second.
  std::uint8_t period = 0;
  std::uint8_t elroy_stage = 0;
  std::uint8_t lives = 0;
  bool extra_life_given = false;
  bool board_is_clear = false;
  bool anyone_eaten = false;  ///< And not yet revived.
  bool cruising = false;
  bool calm = false;  ///< Cruising, with no fright, no eyes and no release to consider.
  std::uint16_t mode_timer = 0;
  std::uint16_t dots_eaten = 0;
  std::uint16_t board = 0;
  std::int32_t level = 1;
  std::int64_t score = 0;
};

struct State : Standing {
  Cruise cruise;
  std::array<Ghost, ghost_count> ghosts;  ///< While cruising their places lag, until they `catch_up`.
  FoodSet food;

  Pixel position_of(std::size_t ghost) const {
    return cruising && ghosts[ghost].on_the_maze() ? Pixel::unpacked(cruise.position[ghost]) : ghosts[ghost].position;
  }
  Tile ahead_of(std::size_t number) const {
    const Ghost& ghost = ghosts[number];
    if (!cruising || !ghost.on_the_maze() || !ghost.on_a_straight) return ghost.ahead;
    const Pixel position = position_of(number);
    return tile_on_screen(position.nudged(ghost.move, moves_to_centre(position, ghost.move)));
  }
  void catch_up(std::size_t ghost) {
    if (!cruising || !ghosts[ghost].on_the_maze()) return;
    ghosts[ghost].ahead = ahead_of(ghost);
    ghosts[ghost].position = position_of(ghost);
    ghosts[ghost].tile = tile_of(ghosts[ghost].position);
  }

  constexpr void advance_clock() { clock = clock == 59 ? 0 : static_cast<std::uint8_t>(clock + 1); }
  constexpr bool scattering() const { return period % 2 == 0; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(cruise, ghosts, player, elroy_speeds, house, fright, freeze, fruit, pause, cornering, phase, clock, period,
          elroy_stage, lives, extra_life_given, board_is_clear, anyone_eaten, cruising, calm, mode_timer, dots_eaten,
          board, level, score, food);
  }
};

}  // namespace wakka::arcade
