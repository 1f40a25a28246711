#include "view/layout/layout.hpp"

#include "view/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_toast(Sheet& sheet, Rect area) {
  const int padding = sheet.points(10);
  const int room = std::min(area.width - 4 * padding, sheet.points(480));
  const std::vector<std::string> lines = sheet.wrap(sheet.page.toast, sheet.small, room);
  if (lines.empty()) return;
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, sheet.measure(line, sheet.small));
  const int height = static_cast<int>(lines.size()) * sheet.small.height();
  const Rect words{area.middle().x - width / 2, area.bottom() - height - 2 * padding, width, height};
  sheet.framed_box(words.grown(padding), chrome::raised, chrome::edge);
  sheet.paragraph({words.middle().x - room / 2, words.y, room, height}, sheet.page.toast, sheet.small, chrome::text,
                  Align::centre);
}

}  // namespace

Layout lay_out(const Page& page, const Viewport& viewport, const ViewState& view, const Measure& measure) {
  Sheet sheet(page, viewport, view, measure);
  const auto lay_out_kind = std::array{lay_out_board, lay_out_menu, lay_out_menu, lay_out_home, lay_out_calendar};
  const Rect free = lay_out_kind[static_cast<std::size_t>(page.kind)](sheet);
  sheet.clip = sheet.whole;
  lay_out_toast(sheet, free);
  return std::move(sheet.layout);
}

}  // namespace wakka
