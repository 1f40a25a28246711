#pragma once

// Oddities of the machine that are harmless on its own maze and could break a game on another. So they hold only on the
// classic layout. docs/arcade.md lists them under the same names, with what other mazes do instead.

namespace wakka::arcade {

struct Quirks {
  bool byte_arithmetic = false;    ///< Coordinates wrap at 256, and squared distances at 65,536.
  bool inky_overflow = false;      ///< A target of Inky's far to the right flips far to the left.
  bool unchecked_tiles = false;    ///< A tile beyond the screen is looked up somewhere else on it.
  bool tunnel_mouths = false;      ///< In the outermost columns only left and right count, and ghosts do not decide.
  bool skipped_decisions = false;  ///< A no-up zone works by keeping a hunting ghost from deciding at all.
  bool through_walls = false;      ///< A ghost in a dead end goes straight on, and one told to reverse never looks.
  bool aiming_eyes = false;        ///< Eyes aim at the door as a ghost aims at its target.
  bool stray_eyes = false;         ///< A ghost can be eaten in the doorway, and then leaves and returns at once.
  bool fruit_pixel = false;        ///< Fruit is eaten on one exact pixel.
  bool split_screen = false;       ///< The right half of level 256 is garbage.
};

inline constexpr Quirks machine_quirks{true, true, true, true, true, true, true, true, true, true};

}  // namespace wakka::arcade
