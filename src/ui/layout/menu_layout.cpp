// A menu: its title, its list, and beside or above the list whatever it is about.

#include "core/message.hpp"
#include "ui/layout/sheet.hpp"

namespace wakka {
namespace {

int list_height(const Sheet& sheet, int width) {
  int height = 0;
  for (const Row& row : sheet.page[block::rows].all) height += row_height(sheet, row, width);
  return height;
}

int header_height(const Sheet& sheet) { return sheet.points(sheet.page.for_touch() ? 52 : 56); }

void lay_out_field(Sheet& sheet, Rect area) {
  const TextField& field = sheet.page[block::field];
  sheet.layout.field = area;
  sheet.framed_box(area, chrome::paper, chrome::accent);
  const Rect outer = std::exchange(sheet.clip, area.grown(-sheet.points(6)).clipped_to(sheet.clip));
  const std::string before = field.text.substr(0, field.caret) + field.composing;
  const int caret = sheet.measure(before, sheet.body);
  // Long text slides to the left, so that the caret stays in sight.
  const int left = std::min(area.x + sheet.points(12), area.right() - sheet.points(14) - caret);
  const std::string all = before + field.text.substr(field.caret);
  if (field.selected)
    sheet.box(centred_in({left, area.y, caret, area.height}, {caret, sheet.body.height()}), chrome::edge);
  sheet.text({left, area.y, sheet.measure(all, sheet.body), area.height}, all, sheet.body, chrome::text);
  sheet.box(centred_in({left + caret, area.y, sheet.points(2), area.height}, {sheet.points(2), sheet.body.height()}),
            chrome::accent);
  sheet.clip = outer;
}

/// The headline, facts, field and notes. Returns their height, and with `draws` off does nothing else.
int lay_out_words(Sheet& sheet, Rect area, bool draws) {
  const Page& page = sheet.page;
  const int gap = sheet.points(8);
  area = {area.x + gap, area.y, area.width - 2 * gap, 30'000};
  const int top = area.y;
  if (page.has(block::award)) {
    const auto& [words, medal] = page[block::award];
    const Rect icon = cut(area, Direction::up, sheet.points(62));
    const Rect line = cut(area, Direction::up, sheet.heading.height() + gap);
    if (draws) sheet.icon(icon, chrome::medal_icons[medal], chrome::medals[medal], 3);
    if (draws) sheet.text(line, words, sheet.heading, chrome::medals[medal], Align::centre);
  }
  if (!page[block::headline].empty()) {
    const Lettering large{std::round(1.6 * sheet.heading.unit), true};
    const Rect line = cut(area, Direction::up, large.height() + gap);
    if (draws) sheet.text(line, page[block::headline], large, chrome::text, Align::centre);
  }
  if (page.has(block::stars)) {
    const Rect line = cut(area, Direction::up, sheet.points(30));
    if (draws) sheet.stars(centred_in(line, {sheet.points(78), line.height}), page[block::stars].won);
  }
  if (!page[block::players].empty()) {
    const Rect line = cut(area, Direction::up, cards_height(sheet));
    if (draws) lay_out_cards(sheet, {line.x - gap, line.y, line.width + 2 * gap, line.height});
    cut(area, Direction::up, gap);
  }
  for (const auto& [label, value] : page[block::facts]) {
    Rect line = cut(area, Direction::up, sheet.small.height() + gap / 2);
    if (!draws) continue;
    cut(line, Direction::left, sheet.text(line, label, sheet.small, chrome::dim) + gap);
    sheet.text(line, value, sheet.small, chrome::text, Align::right);
  }
  if (!page[block::facts].empty()) cut(area, Direction::up, gap);
  if (page.has(block::field)) {
    const Rect box = cut(area, Direction::up, sheet.points(48));
    if (draws) lay_out_field(sheet, box);
    cut(area, Direction::up, gap);
  }
  for (const std::string& paragraph : page[block::prose]) {
    const Rect lines = cut(area, Direction::up, sheet.height_of(paragraph, sheet.small, area.width) + gap);
    if (draws) sheet.paragraph(lines, paragraph, sheet.small, chrome::text);
  }
  for (const std::string& note : page[block::notes]) {
    const Rect lines = cut(area, Direction::up, sheet.height_of(note, sheet.small, area.width) + gap);
    if (draws) sheet.paragraph(lines, note, sheet.small, chrome::dim, Align::centre);
  }
  return area.y - top;
}

void lay_out_qr_code(Sheet& sheet, Rect area) {
  const std::vector<std::string>& rows = sheet.page[block::qr_code].rows;
  const int count = static_cast<int>(rows.size());
  const int side = std::min({area.width, area.height - sheet.points(12), sheet.points(300)}) / std::max(count, 1);
  if (side < 2) return;
  area = centred_in(area, {count * side, count * side});
  sheet.box(area, rgb(0xffffff));
  for (const std::string& row : rows) {
    const Rect line = cut(area, Direction::up, side);
    for (std::size_t from = row.find('#'); from != std::string::npos;) {
      const std::size_t to = row.find(' ', from);
      sheet.box({line.x + static_cast<int>(from) * side, line.y, static_cast<int>(to - from) * side, side}, rgb(0));
      from = row.find('#', to);
    }
  }
}

void lay_out_picture(Sheet& sheet, Rect area) {
  if (sheet.page.has(block::qr_code)) {
    lay_out_qr_code(sheet, area);
    return;
  }
  if (sheet.page.has(block::charts)) {
    lay_out_charts(sheet, area);
    return;
  }
  const Scene& scene = *sheet.page.scene();
  area = area.grown(-sheet.points(4));
  if (area.height < sheet.points(24)) return;
  sheet.framed_box(area, Theme::of(scene).border_for(scene), chrome::raised);
  place_picture(sheet, area.grown(-sheet.points(4)));
}

void lay_out_list(Sheet& sheet, Rect area, int top) {
  for (int number = 0; number < std::ssize(sheet.page[block::rows].all); ++number) {
    const int height = row_height(sheet, sheet.page[block::rows].all[static_cast<std::size_t>(number)], area.width);
    lay_out_row(sheet, {area.x, top, area.width, height}, number);
    top += height;
  }
}

void lay_out_two_columns(Sheet& sheet, Rect area, int list_width, bool has_picture) {
  const Rect list = cut(area, Direction::right, list_width);
  cut(area, Direction::right, sheet.points(8));
  const int words = lay_out_words(sheet, area, false);
  if (has_picture) lay_out_picture(sheet, cut(area, Direction::up, area.height - words));
  lay_out_words(sheet, centred_in(area, {area.width, std::min(words, area.height)}), true);
  const int height = list_height(sheet, list.width);
  lay_out_list(sheet, list, sheet.scroll(list, height) + std::max(list.height - height, 0) / 2);
}

void lay_out_one_column(Sheet& sheet, Rect area, bool has_picture) {
  const int words = lay_out_words(sheet, area, false);
  const int list = list_height(sheet, area.width);
  const int picture =
      has_picture ? std::max(area.height - words - list,
                             area.height * (sheet.page[block::board].click == Board::Click::cell ? 45 : 30) / 100)
                  : 0;
  const int top = sheet.scroll(area, picture + words + list);
  if (has_picture) lay_out_picture(sheet, {area.x, top, area.width, picture});
  lay_out_words(sheet, {area.x, top + picture, area.width, words}, true);
  lay_out_list(sheet, area, top + picture + words);
}

void lay_out_backdrop(Sheet& sheet) {
  if (sheet.page.kind != PageKind::dialog || !sheet.page.has(block::board)) {
    sheet.wallpaper();
    return;
  }
  const Scene& scene = *sheet.page.scene();
  sheet.box(sheet.whole, Theme::of(scene).border_for(scene));
  sheet.board(sheet.whole, scene, sheet.crisp(scale_to_fit(shown_part(scene), sheet.whole)));
  sheet.box(sheet.whole, chrome::paper, 0, 78);
}

}  // namespace

void lay_out_header(Sheet& sheet, Rect area) {
  const Page& page = sheet.page;
  if (page[block::title].can_go_back) {
    const Size size{sheet.points(50), sheet.points(48)};
    sheet.button(centred_in(cut(area, Direction::left, size.width), size), {Command::back, tr("Back"), "back"}, true);
    cut(area, Direction::right, size.width);
  }
  const bool fits = sheet.measure(page[block::title].text, sheet.heading) <= area.width;
  sheet.text(area, page[block::title].text, fits ? sheet.heading : Lettering{sheet.body.unit, true}, chrome::accent,
             Align::centre);
}

void lay_out_footer(Sheet& sheet, Rect& area) {
  const std::vector<Button>& hints = sheet.page[block::hints];
  if (hints.empty()) return;
  const int count = static_cast<int>(hints.size());
  const int cell_width = sheet.points(sheet.page.for_touch() ? 100 : 136);
  const int rows = rows_for(count, std::max(area.width / cell_width, 1));
  const int columns = rows_for(count, rows);
  const int height = rows * (sheet.target() + sheet.points(sheet.page.for_touch() ? 6 : 0));
  const Rect strip = cut(area, Direction::down, height + sheet.points(8));
  sheet.buttons(centred_in(strip, {std::min(columns * cell_width, strip.width), height}), hints, columns);
}

Rect lay_out_menu(Sheet& sheet) {
  const Page& page = sheet.page;
  lay_out_backdrop(sheet);
  const int margin = sheet.points(6);
  const bool is_dialog = page.kind == PageKind::dialog;
  const bool has_picture =
      (page.has(block::board) || page.has(block::qr_code) || page.has(block::charts)) && !is_dialog;
  Rect area{margin, 0, sheet.whole.width - 2 * margin, sheet.whole.height};
  if (!page.has(block::field)) lay_out_footer(sheet, area);
  lay_out_halves_to_join(sheet, area);
  const Rect free = area;
  if (is_dialog) area = area.grown(-margin);

  Size size{std::min(area.width, sheet.points(is_dialog ? 360 : 560)), area.height};
  const int words = lay_out_words(sheet, {0, 0, size.width, 0}, false);
  const int list = list_height(sheet, size.width);
  const int header = header_height(sheet);
  const bool is_too_tall = words > 0 && list > 0 && header + words + list > area.height && page[block::tabs].empty();
  const bool two_columns = sheet.landscape() && (has_picture || is_too_tall);
  if (two_columns) size.width = std::min(area.width, has_picture ? sheet.points(360) + area.height : sheet.points(640));
  if (is_dialog) size.height = std::min(area.height, header + (two_columns ? std::max(words, list) : words + list));
  // A phone's keyboard covers the bottom of the screen, so a field and its buttons are at the top.
  if (page.has(block::field)) size.height = std::min(area.height, header + words + 2 * sheet.target() + 2 * margin);
  area = centred_in(page.has(block::field) && page.for_touch() ? cut(area, Direction::up, size.height) : area, size);
  if (is_dialog) sheet.framed_box(area.grown(margin), chrome::paper, chrome::edge);
  if (!is_dialog) sheet.box(Rect{area.x - margin, 0, area.width + 2 * margin, free.height}, chrome::paper, 0, 80);

  lay_out_header(sheet, cut(area, Direction::up, header));
  if (page.has(block::field)) lay_out_footer(sheet, area);
  if (!page[block::tabs].empty()) {
    sheet.buttons(cut(area, Direction::up, sheet.target() + margin), page[block::tabs],
                  static_cast<int>(page[block::tabs].size()));
    cut(area, Direction::up, margin);
  }
  if (two_columns) {
    lay_out_two_columns(sheet, area, std::min(area.width * 11 / 20, sheet.points(360)), has_picture);
  } else {
    lay_out_one_column(sheet, area, has_picture);
  }
  return free;
}

}  // namespace wakka
