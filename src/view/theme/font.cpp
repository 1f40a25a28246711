#include "view/theme/font.hpp"

#include "core/cache.hpp"
#include "core/text.hpp"
#include "core/user_text.hpp"
#include "view/theme/art.hpp"

namespace wakka {

const Font& Font::named(std::string_view name) { return cached<Font>(name, load); }

Font Font::load(std::string_view name) {
  const Art art(name == "wide" ? "font-small" : concat("font-", name));
  Font font;
  for (char character = '!'; character <= '~'; ++character) {
    Bitmap& glyph = font.glyphs_[static_cast<unsigned char>(character)];
    for (const std::string& stand_in : {concat(character), upper_case(concat(character)), concat('?')}) {
      if (glyph.width() == 0) glyph = art[stand_in];
    }
  }
  font.advance_ = name == "wide" || name == "big" ? 8 : font.glyph('0').width() + 1;
  return font;
}

int Font::width_of(std::string_view text) const {
  int width = 0;
  for (const char32_t code : code_points(text)) width += is_ideographic(code) ? advance_ * 3 / 2 : advance_;
  return width;
}

void Font::draw(Canvas canvas, Pixel top, std::string_view text, Colour colour, Align align) const {
  if (!is_ascii(text)) {
    canvas.add({std::string(text), top, align, colour, advance_ >= 8});
    return;
  }
  const std::u32string codes = code_points(text);
  top = top.moved(Direction::left, overhang(align, static_cast<int>(codes.size()) * advance_));
  for (const char32_t code : codes) {
    if (code != ' ') canvas.stencil(glyph(code), top, colour);
    top = top.moved(Direction::right, advance_);
  }
}

void Font::draw_heading(Canvas canvas, Pixel centre, std::string_view text, Colour colour, int zoom) const {
  Pixel corner = centre - Pixel{(width_of(text) - 1) * zoom / 2, 4 * zoom};
  for (const char32_t code : code_points(text)) {
    Bitmap letter = glyph(code);
    for (int size = 1; size < zoom; size *= 2) letter = smoothly_doubled(letter);
    canvas.stencil(letter, corner + Pixel{zoom / 2, zoom / 2 + 1}, blend(colour, rgb(0x500018), 72));
    for (int band = 0; band < 7; ++band) {
      const Colour shade =
          band < 2 ? blend(colour, rgb(0xffffff), 50 - 25 * band) : blend(colour, rgb(0xff5a1e), (band - 2) * 13);
      canvas.clipped({corner.x, corner.y + band * zoom, letter.width(), zoom}).stencil(letter, corner, shade);
    }
    corner = corner.moved(Direction::right, advance_ * zoom);
  }
}

}  // namespace wakka
