#pragma once

#include "app/play/launch.hpp"
#include "replay/pattern/pattern_file.hpp"

namespace wakka {

/// The set-up that a pattern carries. If it has none, the arcade level that it clears, if there is one.
std::optional<Setup> setup_for(const PatternFile& file);

/// Gives a launch a pattern, and the set-up that goes with it.
void give_pattern(Launch& launch, const PatternFile& file, std::string name);

/// Opens practice with the pattern played up to its last corner before that tick.
void try_pattern_from(Shell& shell, Launch launch, std::int64_t tick);

/// Plays the launch's pattern as a replay with its guide, from which the player can take over.
void watch_pattern(Shell& shell, const Launch& launch, std::int64_t from_tick = 0);

}  // namespace wakka
