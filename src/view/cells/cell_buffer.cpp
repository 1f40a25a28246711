#include "view/cells/cell_buffer.hpp"

#include "core/text.hpp"
#include "core/user_text.hpp"
#include "core/wrapping.hpp"

namespace wakka::cells {

int CellBuffer::columns_of(char32_t code) const {
  if (code < 0x80) return 1;
  return capabilities_.unicode && capabilities_.columns_of != nullptr ? capabilities_.columns_of(code) : -1;
}

int CellBuffer::width_of(std::string_view text) const {
  int width = 0;
  for (const char32_t code : code_points(printable(text))) width += std::abs(columns_of(code));
  return width;
}

std::vector<std::string> CellBuffer::wrap(std::string_view text, int width) const {
  return wrap_text(text, [&](const std::string& line) { return width_of(line) <= width; });
}

void CellBuffer::fill(Rect area, Colour paper, bool stands_out) {
  area = area.clipped_to(clip_);
  for (int y = area.y; y < area.bottom(); ++y)
    std::fill_n(&glyphs_[{area.x, y}], area.width, Glyph{' ', paper, paper, stands_out});
}

void CellBuffer::put(Pixel place, char32_t character, Colour ink) {
  if (Glyph* glyph = at(place)) *glyph = {character, ink, glyph->paper, glyph->stands_out};
}

void CellBuffer::write(Pixel place, std::string_view text, Colour ink, Align align) {
  place = place.moved(Direction::left, overhang(align, width_of(text)));
  Glyph* last = nullptr;
  for (const char32_t code : code_points(printable(text))) {
    const int columns = columns_of(code);
    if (columns == 0) {
      if (last != nullptr) last->accents[last->accents[0] == 0 ? 0 : 1] = code;
      continue;
    }
    put(place, columns > 0 ? code : U'?', ink);
    if (columns == 2) put(place.moved(Direction::right), 0, ink);
    last = at(place);
    place = place.moved(Direction::right, std::abs(columns));
  }
}

char32_t CellBuffer::line_character(Directions ways) const {
  return either(U"▫─│╭──╮┬│╰│├╯┴┤┼"[ways.bits()], "+-|+--++|+|+++++"[ways.bits()]);
}

void CellBuffer::frame(Rect area, Colour ink) {
  Grid<char>(area.width, area.height).for_each_tile([&](Tile at) {
    const bool side = at.x == 0 || at.x == area.width - 1;
    const bool end = at.y == 0 || at.y == area.height - 1;
    Directions ways = side ? vertical_directions : horizontal_directions;
    if (side && end)
      ways = Directions(at.x == 0 ? Direction::right : Direction::left, at.y == 0 ? Direction::down : Direction::up);
    if (side || end) put({area.x + at.x, area.y + at.y}, line_character(ways), ink);
  });
}

void CellBuffer::draw_half_blocks(Pixel corner, const Image& pixels, Colour paper) {
  pixels.for_each_tile([&](Tile upper) {
    Glyph* glyph = upper.y % 2 == 0 ? at(corner + Pixel{upper.x, upper.y / 2}) : nullptr;
    const Colour lower = upper.y + 1 < pixels.height() ? pixels[upper.moved(Direction::down)] : paper;
    if (glyph != nullptr) *glyph = {pixels[upper] == lower ? U' ' : U'▀', pixels[upper], lower};
  });
}

std::string to_ansi(const CellBuffer& buffer) {
  const auto code = [](int layer, Colour colour) {
    return concat("\x1B[", layer, ";2;", colour.red, ';', colour.green, ';', colour.blue, 'm');
  };
  const bool colour = buffer.capabilities().colour;
  std::string text;
  Glyph last;
  buffer.glyphs().for_each_tile([&](Tile at) {
    const Glyph& glyph = buffer.glyphs()[at];
    if (colour && (at.x == 0 || glyph.ink != last.ink)) text += code(38, glyph.ink);
    if (colour && (at.x == 0 || glyph.paper != last.paper)) text += code(48, glyph.paper);
    append_utf8(text, glyph.character);
    if (at.x == buffer.glyphs().width() - 1) text += colour ? "\x1B[0m\n" : "\n";
    last = glyph;
  });
  return text;
}

}  // namespace wakka::cells
