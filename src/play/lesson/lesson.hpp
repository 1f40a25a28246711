#pragma once

// The keys of a lesson's file:
//
//   level, seed, set, maze  The set-up, as a replay has it.
//   overlays, ghost         The overlays' names, and a ghost whose marks alone are drawn.
//   helps                   Words in the coach's reason for a death, such as "Pinky was", "fright had just ended" or
//                           "Another mind was". The first lesson that has them is suggested for that death.
//   lead                    Pattern moves from the start to the position of the try, on any number of lines.
//   demonstration           Moves from that position on. With `guided: true` their way is always drawn.
//   at TICK SUBJECT         A pause. The tick counts from the position, and a negative one shows the lead too. The
//                           subject is `you`, `fruit`, `target`, a ghost, a cell, or left out.
//   collect, race           `collect: dots in 15` for as many as can be in 15 seconds, or `race: 2 flags` for that many
//                           as soon as can be.
//   flags                   The cells to reach, in order.
//   stars                   Three amounts, or for a race three times in seconds, the easiest first.
//
// A goal counts `dots`, `points`, `ghosts`, `fruit`, `flags`, early `turns`, or `tiles` of the demonstration's route.
// It can also count the seconds for which the lesson's ghost is `kept` in the house, or ghosts are `stuck` there.

#include "play/lesson/exercise.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// A lesson as its file has it, in English.
struct Lesson {
  std::string name;  ///< Progress is kept under it.
  std::string title;
  std::string summary;
  std::vector<std::string> text;
  std::vector<std::string> helps;  ///< Words that the cause of a death has, if this lesson is about it.
  Setup setup;
  Pattern lead;  ///< It leads to the position from which the player tries.
  Pattern demonstration;
  std::vector<Note> notes;  ///< Their ticks count from that position.
  LessonGoal goal;
  bool guided = false;
  Layers layers;
  std::optional<std::size_t> ghost;

  /// Plays the lead and the demonstration. Throws an `Error` if the lead cannot be played.
  Exercise prepare() const;
};

/// `path` is like `lessons/arcade/04-pinky.lesson`. Throws an `Error` that names the line.
Lesson parse_lesson(std::string_view text, std::string_view path);

/// Those in `assets/lessons/`, game by game and then in the order of their files.
std::span<const Lesson> all_lessons();
/// Throws a `UsageError` if there is none.
const Lesson& lesson_named(std::string_view name);

}  // namespace wakka
