#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

/// The columns of a row. They depend on its width alone, so that its arrows stay put as its value changes.
struct RowParts {
  Rect picture, icon, words, lower, value, raise, more;
};

RowParts parts_of(const Sheet& sheet, const Row& row, Rect area) {
  const int padding = sheet.points(12);
  RowParts parts;
  if (row.picture) parts.picture = cut(area, Direction::left, sheet.points(68)).grown(-sheet.points(6));
  if (!row.icon.empty()) parts.icon = cut(area, Direction::left, sheet.points(42));
  if (!row.picture && row.icon.empty()) cut(area, Direction::left, padding);
  if (row.has_more) parts.more = cut(area, Direction::right, sheet.points(50));
  if (row.adjustable) {
    Rect control{area.x, area.y, area.width, sheet.row_line()};
    parts.raise = cut(control, Direction::right, sheet.target());
    parts.value = cut(control, Direction::right, std::max(area.width * 3 / 10, area.width / 2 - sheet.target()));
    parts.lower = cut(control, Direction::right, sheet.target());
  }
  if (!row.has_more) cut(area, Direction::right, padding);
  parts.words = area;
  return parts;
}

int padding_of(const Sheet& sheet, const Row& row) { return row.is_primary ? sheet.points(7) : 0; }

void lay_out_words(Sheet& sheet, const Row& row, const RowParts& parts, Colour ink, Colour small_ink) {
  Rect words = parts.words;
  cut(words, Direction::up, padding_of(sheet, row));
  Rect line = cut(words, Direction::up, row.picture ? sheet.points(68) * 3 / 5 : sheet.row_line());
  if (row.picture) cut(line, Direction::up, sheet.points(6));
  const auto fitting = [&](const std::string& text, int room) {
    return sheet.measure(text, sheet.body) <= room ? sheet.body : sheet.small;
  };
  if (row.adjustable) {
    const Rect value = parts.value;
    if (sheet.wrap(row.value, sheet.small, value.width).size() == 2) {
      sheet.paragraph(centred_in(value, {value.width, 2 * sheet.small.height()}), row.value, sheet.small, chrome::text,
                      Align::centre);
    } else {
      sheet.text(value, row.value, fitting(row.value, value.width), chrome::text, Align::centre);
    }
    line.width = parts.lower.x - line.x + sheet.points(10);
  } else if (!row.value.empty()) {
    const Rect room{line.right() - line.width * 3 / 5, line.y, line.width * 3 / 5, line.height};
    cut(line, Direction::right, sheet.text(room, row.value, sheet.small, small_ink, Align::right) + sheet.points(8));
  }
  if (row.stars) sheet.stars(cut(line, Direction::right, sheet.points(66)), *row.stars);
  sheet.text(line, row.label, {fitting(row.label, line.width).unit, row.is_primary}, ink);
  if (!row.picture) words.y -= sheet.points(sheet.page.for_touch() ? 10 : 7);
  sheet.paragraph(words, row.detail, sheet.small, small_ink);
}

}  // namespace

int row_height(const Sheet& sheet, const Row& row, int width) {
  const int line = sheet.row_line() + 2 * padding_of(sheet, row);
  if (row.detail.empty() && !row.picture) return line;
  const int detail = sheet.height_of(row.detail, sheet.small, parts_of(sheet, row, {0, 0, width, line}).words.width);
  if (row.picture) return sheet.points(68) + std::max(detail - sheet.small.height(), 0);
  return line + detail + sheet.points(sheet.page.for_touch() ? 0 : 2);
}

void lay_out_row(Sheet& sheet, Rect area, int number) {
  const Page& page = sheet.page;
  const Row& row = page[block::rows].all[static_cast<std::size_t>(number)];
  if (number == page.selected()) sheet.layout.selected = area;
  if (area.clipped_to(sheet.clip).height == 0) return;
  const bool selected = number == page.selected() && page.shows_the_choice();
  const bool is_filled = row.is_primary && (selected || page.for_touch());
  const RowParts parts = parts_of(sheet, row, area);
  const auto control = [&](Rect place, Command command, const char* name) {
    if (place.width == 0) return chrome::dim;
    const Colour plain = is_filled ? chrome::paper : (selected ? chrome::text : chrome::dim);
    const Target target{.press = Press{command}, .row = number};
    return sheet.hotspot(place, target, row.label + name, plain) == plain ? plain : chrome::accent;
  };
  const Colour lower = control(parts.lower, Command::left, " down");
  const Colour raise = control(parts.raise, Command::right, " up");
  const Colour more = control(parts.more, Command::more, " more");
  Colour usual = selected ? chrome::raised : chrome::card;
  if (row.is_primary) usual = is_filled ? chrome::accent : chrome::primary;
  const Colour colour =
      row.only_text ? chrome::card : sheet.hotspot(area, {.press = Press{}, .row = number}, row.label, usual);
  sheet.framed_box(area.grown(-sheet.points(2)), colour,
                   selected ? (row.only_text ? chrome::edge : chrome::accent) : colour);

  const auto or_dark = [is_filled](Colour usual_ink) { return is_filled ? chrome::paper : usual_ink; };
  const Colour ink = or_dark(selected || row.only_text ? chrome::accent : chrome::text);
  const Colour small_ink = or_dark(row.only_text || row.is_primary ? chrome::text : chrome::dim);
  const int padding = padding_of(sheet, row);
  if (row.picture)
    sheet.board(parts.picture, *row.picture, scale_to_fit(shown_part(*row.picture), parts.picture), row.picture);
  if (!row.icon.empty())
    sheet.icon({parts.icon.x + sheet.points(3), area.y + padding, parts.icon.width, sheet.row_line()}, row.icon,
               or_dark(chrome::accent));
  if (row.has_more) sheet.icon(parts.more, "more", more);
  if (row.adjustable) {
    sheet.icon(parts.lower, "left", lower);
    sheet.icon(parts.raise, "right", raise);
  }
  lay_out_words(sheet, row, parts, ink, small_ink);
}

}  // namespace wakka
