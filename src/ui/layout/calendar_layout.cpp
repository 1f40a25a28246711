// A month of days, each with its medal.
#include "core/message.hpp"
#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_day(Sheet& sheet, Rect area, int number) {
  const Page& page = sheet.page;
  const Calendar::Day& day = page[block::calendar].days[static_cast<std::size_t>(number)];
  const std::string label = concat(number + 1);
  const bool selected = number == page.selected() && !page.has_a_lit_button;
  const Colour usual = selected ? chrome::raised : chrome::card;
  const Colour colour =
      day.is_to_come ? chrome::paper : sheet.hotspot(area, {.press = Press{}, .row = number}, label, usual);
  area = area.grown(-sheet.points(2));
  sheet.framed_box(area, colour, selected ? chrome::accent : colour);
  area = area.grown(-sheet.points(2));
  sheet.text(cut(area, Direction::up, sheet.tiny.height()), label, sheet.tiny,
             day.is_to_come ? chrome::dim : chrome::text, Align::centre);
  if (!day.medal) return;
  if (area.height >= sheet.points(36) && sheet.measure(day.points, sheet.tiny) <= area.width)
    sheet.text(cut(area, Direction::down, sheet.tiny.height()), day.points, sheet.tiny, chrome::dim, Align::centre);
  sheet.icon(area, chrome::medal_icons[*day.medal], chrome::medals[*day.medal]);
}

}  // namespace

Rect lay_out_calendar(Sheet& sheet) {
  const Page& page = sheet.page;
  const Calendar& month = page[block::calendar];
  sheet.wallpaper();
  Rect area = sheet.whole.grown(-sheet.points(4));
  // On a phone that lies on its side, six weeks need all the height.
  const bool is_low = page.for_touch() && sheet.landscape();
  if (is_low) {
    const Rect side = cut(area, Direction::right, sheet.points(90));
    sheet.buttons(centred_in(side, {side.width, static_cast<int>(page[block::hints].size()) * sheet.points(56)}),
                  page[block::hints], 1);
  } else {
    lay_out_footer(sheet, area);
  }
  const Rect free = area;
  area = centred_in(area, {std::min(area.width, sheet.points(640)),
                           std::min({area.height, sheet.points(600), area.width + sheet.points(110)})});
  sheet.box(area.grown(sheet.points(4)), chrome::paper, 0, 80);
  lay_out_header(sheet, cut(area, Direction::up, sheet.points(48)));

  sheet.text(cut(area, Direction::down, sheet.small.height() + sheet.points(is_low ? 0 : 12)),
             month.days[static_cast<std::size_t>(month.selected)].words, sheet.small, chrome::text, Align::centre);
  const Rect names = cut(area, Direction::up, sheet.tiny.height() + sheet.points(2));
  for (int day = 0; day < 7; ++day)
    sheet.text(grid_cell(names, 7, 1, day), tr(Calendar::weekdays[static_cast<std::size_t>(day)]), sheet.tiny,
               chrome::dim, Align::centre);
  const int days = static_cast<int>(month.days.size());
  for (int day = 0; day < days; ++day)
    lay_out_day(sheet, grid_cell(area, 7, rows_for(month.first_weekday + days, 7), month.first_weekday + day), day);
  return free;
}

}  // namespace wakka
