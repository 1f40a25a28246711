#include "play/lesson/goal.hpp"

#include "core/message.hpp"

namespace wakka {

std::string LessonGoal::amount_text(int amount) const {
  switch (quantity) {
    case Quantity::dots: return tr_n("{0} dot", "{0} dots", amount);
    case Quantity::points: return tr_n("{0} point", "{0} points", amount);
    case Quantity::ghosts: return tr_n("{0} ghost", "{0} ghosts", amount);
    case Quantity::fruit: return tr_n("{0} fruit", "{0} fruits", amount);
    case Quantity::flags: return tr_n("{0} flag", "{0} flags", amount);
    case Quantity::turns: return tr_n("{0} early turn", "{0} early turns", amount);
    case Quantity::tiles: return tr_n("{0} tile", "{0} tiles", amount);
    case Quantity::kept: return tr_n("{0} second", "{0} seconds", amount);
    case Quantity::stuck: return tr_n("{0} ghost-second", "{0} ghost-seconds", amount);
    default: return "";
  }
}

std::string LessonGoal::mark_text(int stars) const {
  const int mark = marks[static_cast<std::size_t>(stars - 1)];
  return race_to > 0 ? seconds_text(std::chrono::milliseconds(100) * mark) : amount_text(mark);
}

std::string LessonGoal::marks_text() const {
  if (race_to > 0)
    return tr("One star within {0}, two in {1}, three in {2}.", mark_text(1), mark_text(2), mark_text(3));
  return tr("One star for {0}, two for {1}, three for {2}.", mark_text(1), grouped(marks[1]), grouped(marks[2]));
}

}  // namespace wakka
