#pragma once

#include "agents/coach/way.hpp"
#include "play/lesson/goal.hpp"

namespace wakka {

/// A place where a demonstration pauses.
struct Note {
  enum class Subject : std::uint8_t { nothing, player, fruit, target, ghost, cell };
  std::int64_t tick = 0;
  std::string words;
  Subject subject = Subject::nothing;  ///< What it points at.
  std::size_t ghost = 0;
  Tile cell;
};

/// Something to watch and then to try: a lesson, a death that the coach goes over, or a turn of a pattern.
struct Exercise {
  std::string title;
  Game first;                        ///< At tick 0.
  std::vector<Input> demonstration;  ///< From there. It leads to the player's position too.
  std::int64_t start = 0;            ///< The tick of that position.
  std::vector<Note> notes;           ///< In order.
  std::int64_t shown_from = 0;       ///< The tick at which the demonstration begins.
  std::string conclusion;            ///< What is said at its end, if not its result.
  LessonGoal goal;
  Way way;              ///< From `start`. It may be empty.
  bool guided = false;  ///< The way is drawn without being asked for.
  Layers layers;
  std::optional<std::size_t> ghost;
};

}  // namespace wakka
