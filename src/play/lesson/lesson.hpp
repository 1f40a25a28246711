#pragma once

#include "play/lesson/exercise.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// A lesson as its file has it, in English. docs/extending.md describes the lines.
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
