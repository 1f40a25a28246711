#pragma once

#include "play/lesson/attempt.hpp"

namespace wakka {

// What an exercise draws on the board.

void mark_flags(Scene& scene, const LessonGoal& goal, const Attempt& attempt);
/// The next cells of the way with an arrow at each turn, and any translucent figure who is on time. The line stops
/// before it would go over itself, and a wait or a reversal is ringed. Returns what to do at such a ring.
std::string mark_way(Scene& scene, const Way& way, const Attempt& attempt);
/// Rings what a note is about, and brings it into a view that scrolls. The overlays must be drawn already.
void mark_subject(Scene& scene, const Note& note);
/// The verdict on each turn so far.
Readout turns_readout(const Attempt& attempt);

/// Rings the ghost that has caught the player, and shows it even where its game would not.
void mark_catcher(Scene& scene, std::size_t ghost);

}  // namespace wakka
