#include "core/encoding.hpp"
#include "core/text.hpp"
#include "view/pixels/figure_painter.hpp"
#include "view/pixels/widgets.hpp"

namespace wakka {
namespace {

constexpr int note_height = 10;

int plain_row_height(const Page& page, Rect area) { return page.for_touch && area.height > 330 ? 22 : 13; }
int height_of(const Row& row, int plain) { return row.icon_theme.empty() ? plain : plain + 9; }

/// The player leads the four ghosts across, under the name.
void paint_logo(Canvas canvas, Rect area, const Page& page) {
  Font::named("big").draw_heading(canvas, {area.middle().x, area.y + 22}, "WAKKA", chrome::accent, 4);
  const Theme& theme = Theme::named("arcade");
  const Scene scene{.time = page.time, .show = "logo"};
  const Canvas lane = canvas.clipped(area);
  const int y = area.y + 50;
  const int lead = area.x - 10 + to_millis(page.time + Micros{2'400'000}) / 16 % (area.width + 110);
  for (int x = area.x + 4; x < area.right(); x += 8) {
    if (x > lead) lane.fill({x - 1, y - 1, 2, 2}, theme.dot);
  }
  paint_figure(lane, {lead, y}, {.facing = Direction::right}, scene, theme, page.accessibility);
  for (std::uint8_t ghost = 0; ghost < max_ghosts; ++ghost) {
    paint_figure(lane, {lead - 28 - 17 * ghost, y}, {.role = Role::ghost, .number = ghost, .facing = Direction::right},
                 scene, theme, page.accessibility);
  }
}

void paint_row(Canvas canvas, Rect area, const Page& page, int number, Hotspots& hotspots) {
  const Row& row = page.rows[static_cast<std::size_t>(number)];
  const Font& font = Font::named("small");
  const bool selected = number == page.selected;
  const Colour colour = selected ? chrome::accent : chrome::text;
  const int top = area.middle().y - 4;
  if (selected) canvas.fill(area, chrome::raised);

  const std::string value = row.adjustable ? concat("< ", row.value, " >") : row.value;
  const int value_x = std::max(area.right() - 3 - font.width_of(value), area.x + area.width / 4);
  font.draw(canvas.clipped(area), {value_x, top}, value, selected ? chrome::text : chrome::dim);
  if (row.adjustable) hotspots.areas.push_back({{value_x - 8, area.y, 20, area.height}, {.row = number, .side = -1}});
  hotspots.areas.push_back({area, {.row = number}});

  const Canvas label = canvas.clipped({area.x, area.y, value_x - area.x - 3, area.height});
  if (row.icon_theme.empty()) {
    font.draw(label, {area.x + (page.logo ? 28 : 4), top}, row.label, colour);
    return;
  }
  const Scene scene{.time = selected ? page.time : Micros{0}, .show = "icon"};
  paint_figure(label, {area.x + 13, area.middle().y}, {.facing = Direction::right}, scene, Theme::named(row.icon_theme),
               page.accessibility);
  Font::named("big").draw(label, {area.x + 28, top}, row.label, colour);
}

}  // namespace

void paint_menu(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots) {
  const Font& font = Font::named("small");
  const int width = std::min(area.width - 8, page.scene ? 200 : 252);
  std::vector<std::string> notes;
  for (const std::string& note : page.notes) {
    for (std::string& line : wrap_words(note, (width - 16) / font.advance())) notes.push_back(std::move(line));
  }
  const int head = page.logo ? 66 : 24;
  // Room for two lines at least, so that the menu does not jump as its note changes.
  const int foot = page.notes.empty() ? 6 : 12 + note_height * std::max(static_cast<int>(notes.size()), 2);
  const int plain = plain_row_height(page, area);
  int list = 0;
  for (const Row& row : page.rows) list += height_of(row, plain);
  const int count = static_cast<int>(page.rows.size());
  const int room = head + list + foot <= area.height ? count : std::max((area.height - head - foot - 8) / plain, 1);
  if (room < count) list = room * plain;
  const Rect box{area.x + (area.width - width) / 2, area.y + std::max((area.height - head - list - foot) / 2, 0), width,
                 head + list + foot};

  if (page.scene) canvas.tint(area, {}, 55);
  if (page.logo) {
    paint_logo(canvas, box, page);
  } else {
    canvas.fill(box, chrome::paper);
    canvas.outline(box, chrome::edge);
    Font::named("big").draw(canvas.clipped(box), {box.middle().x, box.y + 8}, page.title, chrome::accent,
                            Align::centre);
  }
  const int first = first_row_shown(count, page.selected, room);
  int y = box.y + head;
  for (int number = first; number < std::min(count, first + room); ++number) {
    const int height = height_of(page.rows[static_cast<std::size_t>(number)], plain);
    paint_row(canvas, {box.x + 5, y, width - 10, height}, page, number, hotspots);
    y += height;
  }
  if (room < count)
    canvas.fill({box.right() - 4, box.y + head + list * first / count, 2, std::max(list * room / count, 2)},
                chrome::dim);
  for (const std::string& note : notes) {
    font.draw(canvas, {box.middle().x, y + 6}, note, chrome::dim, Align::centre);
    y += note_height;
  }
}

}  // namespace wakka
