// A month of days, each with its medal.
#include "view/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_day(Sheet& sheet, Rect area, int number) {
  const Page& page = sheet.page;
  const Row& day = page.rows[static_cast<std::size_t>(number)];
  const bool selected = number == page.selected;
  const Colour usual = selected ? chrome::raised : chrome::card;
  const Colour colour =
      day.only_text ? chrome::paper : sheet.hotspot(area, {.press = Press{}, .row = number}, day.label, usual);
  area = area.grown(-sheet.points(2));
  sheet.framed_box(area, colour, selected ? chrome::accent : colour);
  area = area.grown(-sheet.points(2));
  sheet.text(cut(area, Direction::up, sheet.tiny.height()), day.label, sheet.tiny,
             day.only_text ? chrome::dim : chrome::text, Align::centre);
  if (!day.stars) return;
  if (area.height >= sheet.points(36) && sheet.measure(day.value, sheet.tiny) <= area.width)
    sheet.text(cut(area, Direction::down, sheet.tiny.height()), day.value, sheet.tiny, chrome::dim, Align::centre);
  // The shape tells the medals apart too.
  constexpr std::array icons{"tick", "energizer", "star", "cup"};
  const auto medal = static_cast<std::size_t>(*day.stars);
  sheet.icon(area, icons[medal], chrome::medals[medal]);
}

}  // namespace

Rect lay_out_calendar(Sheet& sheet) {
  constexpr std::array weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
  const Page& page = sheet.page;
  sheet.wallpaper();
  Rect area = sheet.whole.grown(-sheet.points(4));
  // On a phone that lies on its side, six weeks need all the height.
  const bool is_low = page.for_touch() && sheet.landscape();
  if (is_low) {
    const Rect side = cut(area, Direction::right, sheet.points(90));
    sheet.buttons(centred_in(side, {side.width, static_cast<int>(page.hints.size()) * sheet.points(56)}), page.hints,
                  1);
  } else {
    lay_out_footer(sheet, area);
  }
  const Rect free = area;
  area = centred_in(area, {std::min(area.width, sheet.points(640)),
                           std::min({area.height, sheet.points(600), area.width + sheet.points(110)})});
  sheet.box(area.grown(sheet.points(4)), chrome::paper, 0, 80);
  lay_out_header(sheet, cut(area, Direction::up, sheet.points(48)));

  sheet.text(cut(area, Direction::down, sheet.small.height() + sheet.points(is_low ? 0 : 12)),
             page.rows[static_cast<std::size_t>(page.selected)].detail, sheet.small, chrome::text, Align::centre);
  const Rect names = cut(area, Direction::up, sheet.tiny.height() + sheet.points(2));
  for (int day = 0; day < 7; ++day)
    sheet.text(grid_cell(names, 7, 1, day), weekdays[static_cast<std::size_t>(day)], sheet.tiny, chrome::dim,
               Align::centre);
  const int days = static_cast<int>(page.rows.size());
  for (int day = 0; day < days; ++day)
    lay_out_day(sheet, grid_cell(area, 7, rows_for(page.first_weekday + days, 7), page.first_weekday + day), day);
  return free;
}

}  // namespace wakka
