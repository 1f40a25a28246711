#include "ui/layout/layout.hpp"

#include "ui/layout/sheet.hpp"
#include "ui/page/confetti.hpp"

namespace wakka {
namespace {

const std::string& message_on(const Page& page) {
  return page.has(block::toast) ? page[block::toast] : page[block::announcement].text;
}

/// Returns false, with nothing drawn, if the message must fit into `area` and does not.
bool lay_out_toast_in(Sheet& sheet, Rect area, bool must_fit, bool at_the_top = false) {
  const int padding = sheet.points(must_fit ? 7 : 10);
  const int room = std::min(area.width - 4 * padding, sheet.points(480));
  if (must_fit && room < sheet.points(130)) return false;
  const std::vector<std::string> lines = sheet.wrap(message_on(sheet.page), sheet.small, room);
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, sheet.measure(line, sheet.small));
  const int height = static_cast<int>(lines.size()) * sheet.small.height();
  if (must_fit && height + 3 * padding > area.height) return false;
  const int top = at_the_top ? area.y + padding : area.bottom() - height - 2 * padding;
  const Rect words{area.middle().x - width / 2, top, width, height};
  sheet.framed_box(words.grown(padding), chrome::raised, chrome::edge);
  sheet.paragraph({words.middle().x - room / 2, words.y, room, height}, message_on(sheet.page), sheet.small,
                  chrome::text, Align::centre);
  return true;
}

/// Clear of the maze if that can be, and then clear of the buttons, which lie outside `free` and mostly at the bottom.
void lay_out_toast(Sheet& sheet, Rect free) {
  if (message_on(sheet.page).empty()) return;
  const Rect maze = sheet.layout.board.clipped_to(free);
  if (maze.width > 0 && maze.height > 0) {
    for (const Rect area : {free, sheet.whole}) {
      for (const Rect beside :
           {Rect{area.x, maze.bottom(), area.width, area.bottom() - maze.bottom()},
            Rect{maze.right(), area.y, area.right() - maze.right(), area.height},
            Rect{area.x, area.y, maze.x - area.x, area.height}, Rect{area.x, area.y, area.width, maze.y - area.y}}) {
        if (lay_out_toast_in(sheet, beside, true, area == sheet.whole && beside.y > area.y)) return;
      }
    }
  }
  lay_out_toast_in(sheet, free, false);
}

void lay_out_confetti(Sheet& sheet, Micros time) {
  const Rect all = sheet.whole;
  for (const auto [x, y, ink] : confetti_at(time))
    sheet.box({all.width * x / 1000, all.height * y / 1000, sheet.points(7), sheet.points(10)},
              chrome::ink(ink, sheet.page));
}

}  // namespace

Layout lay_out(const Page& page, const Viewport& viewport, const ViewState& view, const Measure& measure) {
  Sheet sheet(page, viewport, view, measure);
  const auto lay_out_kind = std::array{lay_out_board, lay_out_menu, lay_out_menu, lay_out_home, lay_out_calendar};
  const Rect free = lay_out_kind[static_cast<std::size_t>(page.kind)](sheet);
  sheet.clip = sheet.whole;
  if (page.confetti) lay_out_confetti(sheet, *page.confetti);
  lay_out_toast(sheet, free);
  return std::move(sheet.layout);
}

}  // namespace wakka
