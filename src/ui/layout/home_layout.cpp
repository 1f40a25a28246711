// The first screen: the name, the leading rows, a card for each game, and the ways to everything else.

#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

void lay_out_card(Sheet& sheet, Rect area, int number) {
  const Page& page = sheet.page;
  const Row& row = page[block::rows].all[static_cast<std::size_t>(number)];
  const bool selected = number == page.selected() && page.shows_the_choice();
  const Colour colour =
      sheet.hotspot(area, {.press = Press{}, .row = number}, row.label, selected ? chrome::raised : chrome::card);
  area = area.grown(-sheet.points(4));
  sheet.framed_box(area, colour, selected ? chrome::accent : colour);
  area = area.grown(-sheet.points(7));

  const bool beside = area.width > area.height * 5 / 4;
  const bool is_roomy = area.height > sheet.points(220);
  const Lettering name{is_roomy ? sheet.heading.unit : sheet.body.unit, true};
  const Lettering rest = is_roomy ? sheet.small : sheet.tiny;
  const int detail_lines = area.height > sheet.points(130) ? 2 : 0;
  const Rect picture = beside ? cut(area, Direction::left, std::min(area.height * 6 / 7, area.width / 2))
                              : cut(area, Direction::up,
                                    area.height - name.height() - (1 + detail_lines) * rest.height() - sheet.points(3));
  sheet.box(picture, Theme::of(*row.picture).border_for(*row.picture), sheet.points(2));
  sheet.board(picture, *row.picture, scale_to_fit(shown_part(*row.picture), picture.grown(-sheet.points(2))));

  cut(area, beside ? Direction::left : Direction::up, sheet.points(beside ? 8 : 3));
  const Align align = beside ? Align::left : Align::centre;
  const bool name_fits = sheet.measure(row.label, name) <= area.width;
  sheet.text(cut(area, Direction::up, name.height()), row.label, name_fits ? name : Lettering{rest.unit, true},
             chrome::accent, align);
  const int value_lines = beside ? sheet.height_of(row.value, rest, area.width) : rest.height();
  const Rect value = cut(area, beside ? Direction::down : Direction::up, value_lines);
  if (beside) sheet.paragraph(value, row.value, rest, chrome::text);
  if (!beside) sheet.text(value, row.value, rest, chrome::text, align);
  for (const Lettering lettering : {rest, sheet.tiny}) {
    if (sheet.height_of(row.detail, lettering, area.width) > area.height) continue;
    sheet.paragraph(area, row.detail, lettering, chrome::dim, align);
    break;
  }
}

/// The name and the rows below it, in a part that is cut off `area`.
void lay_out_the_lead(Sheet& sheet, Rect& area, int count) {
  const Page& page = sheet.page;
  const auto rows = std::span(page[block::rows].all).first(static_cast<std::size_t>(count));
  const int width = sheet.landscape() ? std::max(area.width * 36 / 100, sheet.points(250)) : area.width;
  const int logo_height = std::min(width / 3, area.height / (sheet.landscape() ? 3 : 8));
  int height = logo_height;
  for (const Row& row : rows) height += row_height(sheet, row, width);
  Rect lead = sheet.landscape() ? centred_in(cut(area, Direction::left, width), {width, height})
                                : cut(area, Direction::up, height);
  const Rect logo = cut(lead, Direction::up, logo_height);
  sheet.box(logo, chrome::paper, sheet.points(3));
  if (page.has(block::board)) sheet.board(logo, *page.scene(), scale_to_fit(shown_part(*page.scene()), logo));
  int number = 0;
  for (const Row& row : rows) lay_out_row(sheet, cut(lead, Direction::up, row_height(sheet, row, width)), number++);
}

}  // namespace

Rect lay_out_home(Sheet& sheet) {
  const Page& page = sheet.page;
  sheet.wallpaper();
  Rect area = sheet.whole.grown(-sheet.points(5));
  lay_out_footer(sheet, area);
  const Rect free = area;
  area = centred_in(area, {std::min(area.width, area.height * 2), area.height});
  const std::vector<Row>& rows = page[block::rows].all;
  const auto is_a_card = [](const Row& row) { return row.picture != nullptr; };
  const int leading = static_cast<int>(std::ranges::find_if(rows, is_a_card) - rows.begin());
  const int cards = static_cast<int>(std::ranges::count_if(rows, is_a_card));
  const int others = static_cast<int>(rows.size()) - leading - cards;
  const int columns = sheet.landscape() ? others : 2;
  const Rect list = cut(area, Direction::down, rows_for(others, columns) * sheet.row_line());
  lay_out_the_lead(sheet, area, leading);

  // Down each column and then to the next, which is how the arrow keys go.
  const int card_rows = rows_for(cards, 2);
  for (int card = 0; card < cards; ++card)
    lay_out_card(sheet, grid_cell(area, 2, card_rows, card % card_rows * 2 + card / card_rows), leading + card);
  for (int other = 0; other < others; ++other)
    lay_out_row(sheet, grid_cell(list, columns, rows_for(others, columns), other), leading + cards + other);
  return free;
}

}  // namespace wakka
