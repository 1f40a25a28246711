#include "app/learn/goal.hpp"

#include "core/text.hpp"

namespace wakka {

std::string LessonGoal::amount_text(int amount) const {
  constexpr std::array nouns{"dot", "point", "ghost", "fruit", "flag", "early turn", "tile", "second", "second", ""};
  return counted(amount, nouns[static_cast<std::size_t>(quantity)]);
}

std::string LessonGoal::mark_text(int stars) const {
  const int mark = marks[static_cast<std::size_t>(stars - 1)];
  return race_to > 0 ? seconds_text(std::chrono::milliseconds(100) * mark) : amount_text(mark);
}

std::string LessonGoal::marks_text() const {
  if (race_to > 0) return concat("Stars within ", mark_text(1), ", ", mark_text(2), " and ", mark_text(3), '.');
  return concat("Stars at ", marks[0], ", ", marks[1], " and ", mark_text(3), '.');
}

}  // namespace wakka
