#include "ui/cells/chart_cells.hpp"

namespace wakka::cells {
namespace {

void draw_chart(CellBuffer& buffer, Rect area, const Chart& chart) {
  buffer.write(area.corner(), chart.label, chrome::text);
  buffer.write({area.right(), area.y}, chart.top, chrome::dim, Align::right);
  buffer.write({area.middle().x, area.bottom() - 1}, chart.range, chrome::dim, Align::centre);
  const int lines = area.height - 2;
  const int pitch = std::clamp(area.width / static_cast<int>(chart.bars.size()), 1, 3);
  int x = area.x;
  for (const auto [mean, best] : chart.bars) {
    for (int line = 0; line < lines; ++line) {
      const int eighths = std::min((mean * lines * 8 + 999) / 1000 - 8 * line, 8);
      const bool holds_the_best = line == (best * lines - 1) / 1000;
      for (int across = 0; across < std::max(pitch - 1, 1); ++across) {
        const Pixel place{x + across, area.y + lines - line};
        if (eighths > 0)
          buffer.put(place, buffer.either(U'▀' + static_cast<char32_t>(eighths), eighths > 4 ? '#' : '.'),
                     chrome::edge);
        if (eighths <= 0 && holds_the_best) buffer.put(place, '-', chrome::dim);
      }
    }
    x += pitch;
  }
}

}  // namespace

void draw_charts(CellBuffer& buffer, Rect area, const Charts& charts) {
  const int height = std::min(area.height / static_cast<int>(charts.size()), 12);
  area.y += (area.height - height * static_cast<int>(charts.size())) / 2;
  for (const Chart& chart : charts) {
    draw_chart(buffer, {area.x + 1, area.y, area.width - 2, height}, chart);
    area.y += height;
  }
}

}  // namespace wakka::cells
