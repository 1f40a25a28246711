#include "ui/cells/calendar_cells.hpp"

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "ui/cells/menu_cells.hpp"

namespace wakka::cells {

void draw_calendar(CellBuffer& buffer, Rect area, const Page& page, Hotspots& hotspots) {
  const std::array medals{tr("played"), capitalised(tr("bronze")), capitalised(tr("silver")), capitalised(tr("gold"))};
  const Calendar& month = page[block::calendar];
  const Size cell{std::clamp(area.width / 7, 5, 8), area.height >= 18 ? 2 : 1};
  const Pixel corner{area.middle().x - 7 * cell.width / 2, area.y + std::max(area.height - 6 * cell.height - 6, 0) / 2};
  buffer.clip(area);
  buffer.write({area.middle().x, corner.y}, page[block::title].text, chrome::accent, Align::centre);
  for (int day = 0; day < 7; ++day)
    buffer.write(corner + Pixel{day * cell.width, 1}, tr(Calendar::weekdays[static_cast<std::size_t>(day)]),
                 chrome::dim);
  for (int number = 0; number < std::ssize(month.days); ++number) {
    const Calendar::Day& day = month.days[static_cast<std::size_t>(number)];
    const int place = month.first_weekday + number;
    const Rect box{corner.x + place % 7 * cell.width, corner.y + 2 + place / 7 * cell.height, cell.width - 1,
                   cell.height};
    if (number == month.selected) buffer.fill(box, chrome::raised, true);
    buffer.write(box.corner(), concat(number + 1), day.is_to_come ? chrome::dim : chrome::text);
    if (!day.is_to_come) add_hotspot(hotspots, box, {.press = Press{}, .row = number});
    if (!day.medal) continue;
    const std::size_t medal = *day.medal;
    const bool has_room = cell.height == 2 && cell.width >= 7;
    buffer.write(box.corner() + (has_room ? Pixel{0, 1} : Pixel{2, 0}),
                 first_characters(medals[medal], has_room ? 6 : 1), chrome::medals[medal]);
  }
  Pixel pen{area.middle().x, corner.y + 2 + 6 * cell.height};
  for (const std::string& line : buffer.wrap(month.days[static_cast<std::size_t>(month.selected)].words, area.width)) {
    buffer.write(pen, line, chrome::text, Align::centre);
    ++pen.y;
  }
  buffer.clip(buffer.bounds());
}

}  // namespace wakka::cells
