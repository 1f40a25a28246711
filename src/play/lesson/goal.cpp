#include "play/lesson/goal.hpp"

#include "core/text.hpp"

namespace wakka {

std::string LessonGoal::amount_text(int amount) const {
  constexpr std::array nouns{"dot",        "point", "ghost",  "fruit",        "flag",
                             "early turn", "tile",  "second", "ghost-second", ""};
  return counted(amount, nouns[static_cast<std::size_t>(quantity)]);
}

std::string LessonGoal::mark_text(int stars) const {
  const int mark = marks[static_cast<std::size_t>(stars - 1)];
  return race_to > 0 ? seconds_text(std::chrono::milliseconds(100) * mark) : amount_text(mark);
}

std::string LessonGoal::marks_text() const {
  if (race_to > 0)
    return concat("One star within ", mark_text(1), ", two in ", mark_text(2), ", three in ", mark_text(3), '.');
  return concat("One star for ", mark_text(1), ", two for ", with_commas(marks[1]), ", three for ",
                with_commas(marks[2]), '.');
}

}  // namespace wakka
