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
    if (caption.empty())
      caption = medal < marks.points.size()
                    ? concat(as_label(medal_names[medal + 1]), " at ", with_commas(marks.points[medal]))
                    : "Gold!";
    caption = concat(clock_time(std::chrono::ceil<std::chrono::seconds>(left).count()), " left. ", caption);
    if (referee().is_over(game()) && !game().status().over)
      page[block::prompt] = game().counters().levels_cleared > 0 ? "Board cleared!" : "Time is up";
  }
};

}  // namespace

PartPtr daily_part(Context& context, BoardControl& board) { return std::make_unique<DailyPart>(context, board); }

}  // namespace wakka
