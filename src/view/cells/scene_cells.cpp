#include "view/cells/scene_cells.hpp"

#include "core/text.hpp"
#include "view/cells/figures.hpp"
#include "view/cells/scoreboard_cells.hpp"
#include "view/pixels/show_painter.hpp"

namespace wakka::cells {
namespace {

void draw_show(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility) {
  const Theme& theme = Theme::of(scene);
  const Show* show = theme.show_of(scene);
  if (show == nullptr) return;
  const Size stage = theme.stage_of(scene.show);
  const Size size{std::min(area.width, 60), std::min(area.height, 30)};
  const Rect boards{area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2, size.width,
                    size.height};
  const auto place_of = [&](Pixel at) {
    return boards.corner() +
           Pixel{floor_divide(at.x * size.width, stage.width), floor_divide(at.y * size.height, stage.height)};
  };
  buffer.clip(boards);
  for (const Prop& prop : show->props_at(scene.show_time)) {
    const Colour ink = theme.ink(prop.ink, accessibility);
    Pixel place = place_of(prop.at);
    const int end = place_of({prop.amount, 0}).x;
    using enum Prop::Kind;
    switch (prop.kind) {
      case text:
      case small_text: {
        // Rows are coarser than the script's pixels, so a line may have to step down from the one before.
        place = place_of(prop.at + Pixel{0, 4});
        const auto taken = [&](int across) {
          return buffer.at(place + Pixel{across, 0}) != nullptr &&
                 buffer.at(place + Pixel{across, 0})->character != ' ';
        };
        if (taken(0) || taken(1)) ++place.y;
        buffer.write(place, text_of(prop, scene), ink, prop.align);
        break;
      }
      case heading: draw_heading(buffer, place - Pixel{0, heading_rows / 2}, prop.text, ink); break;
      case figure: draw_figure(buffer, place, prop.figure, scene, accessibility, false); break;
      case sprite: draw_figure(buffer, place, {.role = Role::fruit}, scene, accessibility, false); break;
      case energizer: buffer.put(place, buffer.either(U'●', 'O'), theme.dot); break;
      case dots:
        for (; place.x <= end; place = place.moved(Direction::right, std::max(theme.cell / 4, 2)))
          buffer.put(place, buffer.either(U'·', '.'), theme.dot);
        break;
      case rule:
        // An underline falls on the row of its text.
        if (const Glyph* middle = buffer.at({(place.x + end) / 2, place.y});
            middle != nullptr && middle->character > ' ' && middle->character < 127)
          ++place.y;
        for (int x = place.x; x < end; ++x) buffer.put({x, place.y}, buffer.line_character(horizontal_directions), ink);
        break;
    }
  }
  buffer.clip(buffer.bounds());
}

}  // namespace

void draw_heading(CellBuffer& buffer, Pixel top, std::string_view text, Colour ink) {
  const Font& font = Font::named("big");
  if (!buffer.capabilities().unicode || font.width_of(text) > buffer.bounds().width) {
    buffer.write(top + Pixel{0, 1}, join(text, " "), ink, Align::centre);
    return;
  }
  Pixel pen = top.moved(Direction::left, font.width_of(text) / 2);
  for (const char letter : text) {
    const Bitmap& glyph = font.glyph(static_cast<char32_t>(letter));
    glyph.for_each_tile([&](Tile at) {
      if (at.y % 2 == 1) return;
      const int halves = (glyph[at] != '.' ? 1 : 0) + (glyph[at.moved(Direction::down)] != '.' ? 2 : 0);
      buffer.put(pen + Pixel{at.x, at.y / 2}, U" ▀▄█"[halves], blend(ink, rgb(0xff5a1e), at.y * 8));
    });
    pen = pen.moved(Direction::right, font.advance());
  }
}

MazeView draw_scene(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility, Fit fit) {
  buffer.fill(area, Theme::of(scene).border_for(scene));
  if (!scene.show.empty()) {
    draw_show(buffer, area, scene, accessibility);
    return {};
  }
  if (scene.still) return draw_maze(buffer, area, scene, accessibility, Fit::scroll);
  return draw_maze(buffer, draw_scoreboard(buffer, area, scene, accessibility, fit), scene, accessibility, fit);
}

}  // namespace wakka::cells
