#pragma once

// The figures of each level: the Dossier's Table A.1, in the machine's own units.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace wakka::arcade {

/// A speed: 32 bits that say, half-step by half-step, whether to move one pixel. There are two half-steps in a frame.
struct SpeedMask {
  std::uint32_t bits = 0;

  /// Takes the top bit, and rotates the mask for the next half-step.
  constexpr bool says_move() {
    bits = std::rotl(bits, 1);
    return (bits & 1U) != 0;
  }
  /// The Dossier's 100% is 20.
  constexpr int pixels_in_16_frames() const { return std::popcount(bits); }

  template <class Visit>
  void fields(Visit& visit) {
    visit(bits);
  }
};

/// The speeds and the scatter and chase timetable that a group of levels shares.
struct Pace {
  SpeedMask player, player_fright, ghost, ghost_fright, tunnel, elroy1, elroy2;
  std::array<std::uint16_t, 7> period_ends;  ///< In frames. Even periods are scatter. The eighth never ends.
};

// clang-format off
inline constexpr Pace pace_a{{0x55555555}, {0x6AD56AD5}, {0x2AAA5555}, {0x24922492}, {0x22222222}, {0x55555555}, {0x6AAAD555},
                             {420, 1620, 2040, 3240, 3540, 4740, 5040}};
inline constexpr Pace pace_b{{0x6AD56AD5}, {0x5AD6B5AD}, {0x6AAAD555}, {0x24924925}, {0x24489122}, {0x6AD56AD5}, {0x5AD6B5AD},
                             {420, 1620, 2040, 3240, 3540, 65534, 65535}};
inline constexpr Pace pace_c{{0x6D6D6D6D}, {0x6D6D6D6D}, {0x5AD6B5AD}, {0x25252525}, {0x24922492}, {0x6D6D6D6D}, {0x6DB6DB6D},
                             {300, 1500, 1800, 3000, 3300, 65534, 65535}};
inline constexpr Pace pace_d{{0x6AD56AD5}, {0x6AD56AD5}, {0x5AD6B5AD}, {0x24489122}, {0x24922492}, {0x6D6D6D6D}, {0x6DB6DB6D},
                             {300, 1500, 1800, 3000, 3300, 65534, 65535}};
// clang-format on

struct Level {
  Pace pace;
  std::array<std::uint16_t, 4> dot_limits;  ///< What each ghost must count before it leaves the house.
  std::array<std::uint16_t, 2> elroy_dots;  ///< The dots left at which Blinky speeds up.
  std::uint16_t fright_half_steps;
  std::uint16_t idle_frames;  ///< Going this long without eating lets a ghost out of the house.
  std::uint8_t fruit;         ///< Which kind.
  std::uint16_t fruit_points;
  std::uint16_t intermission_frames;

  /// The half-steps that the player stands still at the start of a life, after a dot and after an energizer.
  std::uint8_t opening_stall = 1;
  std::uint8_t dot_stall = 2;
  std::uint8_t energizer_stall = 7;
};

// clang-format off
inline constexpr std::array<Level, 21> levels{{
    //       dot limits      Elroy   fright  idle   fruit    intermission
    {pace_a, {0, 0, 30, 60}, { 20, 10}, 720, 240, 0,  100,   0},  // 1
    {pace_b, {0, 0,  0, 50}, { 30, 15}, 600, 240, 1,  300, 636},  // 2
    {pace_b, {0, 0,  0,  0}, { 40, 20}, 480, 240, 2,  500,   0},  // 3
    {pace_b, {0, 0,  0,  0}, { 40, 20}, 360, 240, 2,  500,   0},  // 4
    {pace_c, {0, 0,  0,  0}, { 40, 20}, 240, 180, 3,  700, 511},  // 5
    {pace_c, {0, 0,  0,  0}, { 50, 25}, 600, 180, 3,  700,   0},  // 6
    {pace_c, {0, 0,  0,  0}, { 50, 25}, 240, 180, 4, 1000,   0},  // 7
    {pace_c, {0, 0,  0,  0}, { 50, 25}, 240, 180, 4, 1000,   0},  // 8
    {pace_c, {0, 0,  0,  0}, { 60, 30}, 120, 180, 5, 2000, 522},  // 9
    {pace_c, {0, 0,  0,  0}, { 60, 30}, 600, 180, 5, 2000,   0},  // 10
    {pace_c, {0, 0,  0,  0}, { 60, 30}, 240, 180, 6, 3000,   0},  // 11
    {pace_c, {0, 0,  0,  0}, { 80, 40}, 120, 180, 6, 3000,   0},  // 12
    {pace_c, {0, 0,  0,  0}, { 80, 40}, 120, 180, 7, 5000, 522},  // 13
    {pace_c, {0, 0,  0,  0}, { 80, 40}, 360, 180, 7, 5000,   0},  // 14
    {pace_c, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 15
    {pace_c, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 16
    {pace_c, {0, 0,  0,  0}, {100, 50},   1, 180, 7, 5000, 522},  // 17
    {pace_c, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 18
    {pace_c, {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 19
    {pace_c, {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 20
    {pace_d, {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 21+
}};
// clang-format on

/// Every level from 21 on has the last row.
constexpr std::size_t row_of(int level) { return std::min(static_cast<std::size_t>(level), levels.size()) - 1; }

inline constexpr int split_screen_level = 256;
inline constexpr int last_period = 7;
/// The dots eaten when each of a level's two fruits appears.
inline constexpr std::array<int, 2> classic_fruit_dots{70, 170};
/// The figures above that count dots are for a maze with this many. Other mazes scale them.
inline constexpr int classic_dot_count = 244;

}  // namespace wakka::arcade
