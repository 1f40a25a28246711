#pragma once

// The parameters of each level: the Dossier's Table A.1, in the machine's own units.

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
  /// In frames of the life, not counting fright. Scatter comes first, then chase, and so on. The last never ends.
  std::array<std::uint16_t, 7> period_ends;
};

// clang-format off
// Above each mask is its speed as the Dossier's percentage.
inline constexpr Pace pace_1{
    // player 80  in fright 90  ghost 75      blue 50       tunnel 40     Elroy 80      and 85
    {0x55555555}, {0x6AD56AD5}, {0x2AAA5555}, {0x24922492}, {0x22222222}, {0x55555555}, {0x6AAAD555},
    {420, 1620, 2040, 3240, 3540, 4740, 5040}};  // Periods of 7, 20, 7, 20, 5, 20 and 5 seconds.
inline constexpr Pace pace_2_to_4{
    // player 90  in fright 95  ghost 85      blue 55       tunnel 45     Elroy 90      and 95
    {0x6AD56AD5}, {0x5AD6B5AD}, {0x6AAAD555}, {0x24924925}, {0x24489122}, {0x6AD56AD5}, {0x5AD6B5AD},
    {420, 1620, 2040, 3240, 3540, 65534, 65535}};  // 7, 20, 7, 20, 5 and 1,033 seconds, and one frame.
inline constexpr Pace pace_5_to_20{
    // player 100 in fright 100 ghost 95      blue 60       tunnel 50     Elroy 100     and 105
    {0x6D6D6D6D}, {0x6D6D6D6D}, {0x5AD6B5AD}, {0x25252525}, {0x24922492}, {0x6D6D6D6D}, {0x6DB6DB6D},
    {300, 1500, 1800, 3000, 3300, 65534, 65535}};  // 5, 20, 5, 20, 5 and 1,037 seconds, and one frame.
inline constexpr Pace pace_21{
    // player 90  in fright 90  ghost 95      blue 45       tunnel 50     Elroy 100     and 105
    {0x6AD56AD5}, {0x6AD56AD5}, {0x5AD6B5AD}, {0x24489122}, {0x24922492}, {0x6D6D6D6D}, {0x6DB6DB6D},
    {300, 1500, 1800, 3000, 3300, 65534, 65535}};
// clang-format on

struct Level {
  Pace pace;
  std::array<std::uint16_t, 4> dot_limits;  ///< What each ghost must count before it leaves the house.
  std::array<std::uint16_t, 2> elroy_dots;  ///< The dots left at which Blinky speeds up.
  std::uint16_t fright_half_steps;          ///< 120 to a second. With 1, the ghosts reverse but are never seen blue.
  std::uint16_t idle_frames;                ///< Going this long without eating lets a ghost out of the house.
  std::uint8_t fruit;                       ///< Which kind.
  std::uint16_t fruit_points;
  std::uint16_t intermission_frames;

  /// The half-steps that the player stands still at the start of a life, after a dot and after an energizer.
  /// The Dossier rounds the last, three and a half frames, to three.
  std::uint8_t opening_stall = 1;
  std::uint8_t dot_stall = 2;
  std::uint8_t energizer_stall = 7;
};

// clang-format off
inline constexpr std::array<Level, 21> levels{{
    //             dot limits      Elroy   fright  idle   fruit    intermission
    {pace_1,       {0, 0, 30, 60}, { 20, 10}, 720, 240, 0,  100,   0},  // 1
    {pace_2_to_4,  {0, 0,  0, 50}, { 30, 15}, 600, 240, 1,  300, 636},  // 2
    {pace_2_to_4,  {0, 0,  0,  0}, { 40, 20}, 480, 240, 2,  500,   0},  // 3
    {pace_2_to_4,  {0, 0,  0,  0}, { 40, 20}, 360, 240, 2,  500,   0},  // 4
    {pace_5_to_20, {0, 0,  0,  0}, { 40, 20}, 240, 180, 3,  700, 511},  // 5
    {pace_5_to_20, {0, 0,  0,  0}, { 50, 25}, 600, 180, 3,  700,   0},  // 6
    {pace_5_to_20, {0, 0,  0,  0}, { 50, 25}, 240, 180, 4, 1000,   0},  // 7
    {pace_5_to_20, {0, 0,  0,  0}, { 50, 25}, 240, 180, 4, 1000,   0},  // 8
    {pace_5_to_20, {0, 0,  0,  0}, { 60, 30}, 120, 180, 5, 2000, 522},  // 9
    {pace_5_to_20, {0, 0,  0,  0}, { 60, 30}, 600, 180, 5, 2000,   0},  // 10
    {pace_5_to_20, {0, 0,  0,  0}, { 60, 30}, 240, 180, 6, 3000,   0},  // 11
    {pace_5_to_20, {0, 0,  0,  0}, { 80, 40}, 120, 180, 6, 3000,   0},  // 12
    {pace_5_to_20, {0, 0,  0,  0}, { 80, 40}, 120, 180, 7, 5000, 522},  // 13
    {pace_5_to_20, {0, 0,  0,  0}, { 80, 40}, 360, 180, 7, 5000,   0},  // 14
    {pace_5_to_20, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 15
    {pace_5_to_20, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 16
    {pace_5_to_20, {0, 0,  0,  0}, {100, 50},   1, 180, 7, 5000, 522},  // 17
    {pace_5_to_20, {0, 0,  0,  0}, {100, 50}, 120, 180, 7, 5000,   0},  // 18
    {pace_5_to_20, {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 19
    {pace_5_to_20, {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 20
    {pace_21,      {0, 0,  0,  0}, {120, 60},   1, 180, 7, 5000,   0},  // 21+
}};
// clang-format on

/// Every level from 21 on has the last row.
constexpr std::size_t row_of(int level) { return std::min(static_cast<std::size_t>(level), levels.size()) - 1; }

inline constexpr int split_screen_level = 256;
inline constexpr int last_period = 7;
/// The dots eaten when each of a level's two fruits appears.
inline constexpr std::array<int, 2> classic_fruit_dots{70, 170};
/// The parameters above that count dots are for a maze with this many. Other mazes scale them.
inline constexpr int classic_dot_count = 244;

}  // namespace wakka::arcade
