#include "app/board/part.hpp"
#include "app/screen/menu_screen.hpp"

namespace wakka {
namespace {

/// The time that is left, and the next medal.
class DailyPart : public Part {
 public:
  using Part::Part;

  void compose(Page& page) override {
    const DailyMarks& marks = *referee().verdict().marks;
    const Micros left = std::max<Micros>(daily_time - game().tick() * game().tick_time(), {});
    const auto medal = static_cast<std::size_t>(marks.medal_for(game().status().score));
    std::string& caption = page[block::caption];
    // TRANSLATORS: A medal, and the points that it takes.
    if (caption.empty())
      caption = medal < marks.points.size()
                    ? tr("{0} at {1}", capitalised(tr(medal_names[medal + 1])), grouped(marks.points[medal]))
                    : tr("Gold!");
    caption = tr("{0} left. {1}", clock_time(std::chrono::ceil<std::chrono::seconds>(left).count()), caption);
    if (referee().is_over(game()) && !game().status().over)
      page[block::prompt] = game().counters().levels_cleared > 0 ? tr("Board cleared!") : tr("Time is up");
  }
};

}  // namespace

PartPtr daily_part(Context& context, BoardControl& board) { return std::make_unique<DailyPart>(context, board); }

}  // namespace wakka
