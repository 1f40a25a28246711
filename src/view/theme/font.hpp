#pragma once

#include <array>
#include <string_view>

#include "view/canvas.hpp"

namespace wakka {

/// How far left of its anchor something of this width starts.
constexpr int overhang(Align align, int width) { return static_cast<int>(align) * width / 2; }

/// Letters of one width. Text with a character that the font lacks becomes a `Caption`.
class Font {
 public:
  /// "big" (capitals on 8x8 tiles), "small", "wide" (the small letters on 8x8 tiles) or "tiny" (digits).
  static const Font& named(std::string_view name);

  int advance() const { return advance_; }
  int width_of(std::string_view text) const;
  const Bitmap& glyph(char32_t code) const { return glyphs_[code < glyphs_.size() ? code : U'?']; }

  void draw(Canvas canvas, Pixel top, std::string_view text, Colour colour, Align align = Align::left) const;

  /// Large lettering with a shadow, centred on `centre`. `zoom` is 1, 2 or 4.
  void draw_heading(Canvas canvas, Pixel centre, std::string_view text, Colour colour, int zoom) const;

 private:
  static Font load(std::string_view name);

  std::array<Bitmap, 128> glyphs_;
  int advance_ = 0;
};

}  // namespace wakka
