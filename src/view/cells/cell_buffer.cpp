#include "view/cells/cell_buffer.hpp"

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace wakka::cells {

int width_of(std::string_view text) { return static_cast<int>(code_points(text).size()); }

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
  for (const char32_t code : code_points(printable(text))) {
    // Beyond the European alphabets a character may be two cells wide, or none.
    const bool one_cell = code < 0x80 || (capabilities_.unicode && (code < 0x300 || (code >= 0x370 && code < 0x483)));
    put(place, one_cell ? code : U'?', ink);
    place = place.moved(Direction::right);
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
