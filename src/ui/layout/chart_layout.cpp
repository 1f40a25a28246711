#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_chart(Sheet& sheet, Rect area, const Chart& chart) {
  constexpr int fewest_bars = 12;
  const Rect heading = cut(area, Direction::up, sheet.small.height() + sheet.points(4));
  sheet.text(heading, chart.label, sheet.small, chrome::text);
  sheet.text(heading, chart.top, sheet.small, chrome::dim, Align::right);
  if (!chart.range.empty())
    sheet.text(cut(area, Direction::down, sheet.tiny.height() + sheet.points(4)), chart.range, sheet.tiny, chrome::dim,
               Align::centre);
  if (area.height <= 0) return;
  sheet.box(area, chrome::card);
  const int columns = std::max(static_cast<int>(chart.bars.size()), fewest_bars);
  int number = 0;
  for (const auto [mean, best] : chart.bars) {
    Rect column = grid_cell(area, columns, 1, number++);
    cut(column, Direction::right, column.width / 5);
    for (const auto& [permille, colour] : {std::pair{best, chrome::raised}, {mean, chrome::edge}}) {
      const int height = column.height * permille / 1000;
      sheet.box({column.x, column.bottom() - height, column.width, height}, colour);
    }
  }
}

}  // namespace

void lay_out_charts(Sheet& sheet, Rect area) {
  const Charts& charts = sheet.page[block::charts];
  area = centred_in(area, {area.width - sheet.points(16), std::min(area.height, area.width)});
  int number = 0;
  for (const Chart& chart : charts)
    lay_out_chart(sheet, grid_cell(area, 1, static_cast<int>(charts.size()), number++).grown(-sheet.points(3)), chart);
}

}  // namespace wakka
