#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/direction.hpp"

namespace wakka {

/// What a player can ask of a screen, by whatever key, button or finger.
enum class Command : std::uint8_t {
  // The player may rebind these. The first four are in the order of `Direction`.
  right,
  down,
  left,
  up,
  confirm,
  back,
  pause,
  exit,
  mute,
  fullscreen,

  steer,  ///< Stands for the four directions in a hint. It is never sent.
  pick,   ///< One of several numbered things: an overlay, a tool, a tab, a skill.
  previous,
  next,
  scroll_up,
  scroll_down,
  more,
  leave,
  undo,
  redo,
  erase,
  backspace,
  paste,
  to_start,
  to_end,

  // A game's title.
  practice,
  options,
  scores,
  help,

  // Practice and replays.
  rewind,
  step_back,
  step_forward,
  slower,
  faster,
  save_slot,
  load_slot,
  next_slot,
  overlays,
  take_over,
  last_corner,
  whole_route,
  next_ghost,
  coach,
  // Lessons.
  again,
  demonstration,

  // By ear.
  say_again,
  say_more,

  // Playing together.
  join,  ///< A tap on one half of the screen.

  // The editor.
  save,
  try_it,
  next_game,
  fill,
  mirror,
  pen,
  next_problem,
  zoom_in,
  zoom_out,
};

/// What one person plays with, when there are several.
struct Control {
  enum class Kind : std::uint8_t { none, arrows, wasd, ijkl, pad, left_half, right_half };

  Kind kind = Kind::none;
  int pad = 0;  ///< The front end's number for it.

  static constexpr Control half(bool right) { return {right ? Kind::right_half : Kind::left_half}; }
  bool is_a_half() const { return kind >= Kind::left_half; }
  bool operator==(const Control&) const = default;
};

/// One giving of a command.
struct Press {
  Command command = Command::confirm;
  int number = 0;  ///< For `pick`.
  bool repeat = false;
  /// No release will follow, as in a terminal or after a swipe.
  bool latches = false;
  /// Tells apart the keys and fingers that are down at one time.
  std::string source;
  Control control;

  bool is(Command wanted) const { return command == wanted; }
  std::optional<Direction> direction() const {
    return command <= Command::up ? std::optional(static_cast<Direction>(command)) : std::nullopt;
  }
};

constexpr Command command_for(Direction way) { return static_cast<Command>(way); }

/// Whether a key or a button that is held gives the command again and again.
constexpr bool repeats(Command command) {
  using enum Command;
  for (const Command each : {right, down, left, up, undo, redo, backspace, rewind, step_back, step_forward, slower,
                             faster, zoom_in, zoom_out}) {
    if (each == command) return true;
  }
  return false;
}

/// What the player last touched. A mouse goes with the keyboard.
enum class Device : std::uint8_t { keyboard, pad, touch };

}  // namespace wakka
