// The first screen: the name, a card for each game, and the ways to everything else.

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

}  // namespace

Rect lay_out_home(Sheet& sheet) {
  const Page& page = sheet.page;
  sheet.wallpaper();
  Rect area = sheet.whole.grown(-sheet.points(5));
  lay_out_footer(sheet, area);
  const Rect free = area;
  area = centred_in(area, {std::min(area.width, area.height * 2), area.height});
  const int cards = static_cast<int>(
      std::ranges::count_if(page[block::rows].all, [](const Row& row) { return row.picture != nullptr; }));
  const int others = static_cast<int>(page[block::rows].all.size()) - cards;
  const int line = sheet.row_line();
  const int columns = sheet.landscape() && others * line <= area.height * 4 / 5 ? 1 : 2;
  const int list_height = rows_for(others, columns) * line;

  Rect side = sheet.landscape()
                  ? cut(area, Direction::right, std::max(area.width * 28 / 100, sheet.points(columns == 1 ? 170 : 330)))
                  : Rect{};
  const int logo_height =
      std::min((sheet.landscape() ? side.width : area.width) / 3, area.height / (sheet.landscape() ? 4 : 8));
  if (sheet.landscape())
    side = centred_in(side, {side.width, std::min(side.height, logo_height * 5 / 4 + list_height)});
  const Rect logo = cut(sheet.landscape() ? side : area, Direction::up, logo_height);
  const Rect list = cut(sheet.landscape() ? side : area, Direction::down, list_height);
  sheet.box(logo, chrome::paper, sheet.points(3));
  if (page.has(block::board)) sheet.board(logo, *page.scene(), scale_to_fit(shown_part(*page.scene()), logo));

  // Down each column and then to the next, which is how the arrow keys go.
  const int card_rows = rows_for(cards, 2);
  for (int number = 0; number < cards; ++number)
    lay_out_card(sheet, grid_cell(area, 2, card_rows, number % card_rows * 2 + number / card_rows), number);
  const int spare = rows_for(others, columns) * columns - others;
  for (int number = 0; number < others; ++number) {
    Rect cell = grid_cell(list, columns, rows_for(others, columns), number == 0 ? 0 : number + spare);
    if (number == 0) cell.width *= 1 + spare;
    lay_out_row(sheet, cell, cards + number);
  }
  return free;
}

}  // namespace wakka
