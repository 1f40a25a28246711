#pragma once

#include <array>
#include <string_view>

#include "audio/synth.hpp"
#include "scene/event.hpp"

namespace wakka {

enum class MenuSound : std::uint8_t { move, choose, back, refuse, win, fanfare };
/// A sound that says where something is.
enum class Cue : std::uint8_t { ghost, edible_ghost, opening };

/// A theme's sounds, from `assets/sounds/`, ready to play. A sound that the theme lacks is empty.
struct SoundBank {
  static const SoundBank& named(std::string_view theme);

  std::array<Clip, event_names.size()> events;
  Clip dot_eaten_again;            ///< Takes turns with the dot's sound, for the two halves of a munch.
  std::vector<Clip> later_ghosts;  ///< For the second ghost of an energizer, the third and so on.
  std::array<Clip, ambience_names.size()> ambiences;

  std::array<Clip, 6> menu;  ///< By `MenuSound`. Only the bank named "menu" has them.
  std::array<Clip, 9> cues;  ///< Likewise: three for each `Cue`, the lowest first.

  /// A beeper: the sounds of one tick follow each other, and cut off those of earlier ticks.
  bool one_voice = false;
};

}  // namespace wakka
