#pragma once

#include <string_view>

#include "view/theme/font.hpp"

namespace wakka::cells {

/// One character cell of a terminal.
struct Glyph {
  char32_t character = ' ';  ///< 0 in the second cell of a wide character.
  Colour ink;
  Colour paper;
  bool stands_out = false;  ///< Shown reversed where there is no colour.
  std::array<char32_t, 2> accents{};

  bool operator==(const Glyph&) const = default;
};

/// What a terminal can show.
struct Capabilities {
  bool unicode = true;
  bool colour = true;
  /// How many cells a character takes: 0, 1, 2, or less than 0 if it cannot be shown. Without this, only ASCII can.
  int (*columns_of)(char32_t) = nullptr;
};

/// A terminal's screen in memory. Writing is clipped.
class CellBuffer {
 public:
  CellBuffer(Size size, Capabilities capabilities)
      : glyphs_(size.width, size.height), capabilities_(capabilities), clip_(bounds()) {}

  const Grid<Glyph>& glyphs() const { return glyphs_; }
  Rect bounds() const { return {0, 0, glyphs_.width(), glyphs_.height()}; }
  Capabilities capabilities() const { return capabilities_; }
  void clip(Rect area) { clip_ = area.clipped_to(bounds()); }

  bool can_draw_blocks() const { return capabilities_.unicode && capabilities_.colour; }
  /// The first character where the terminal has it, and else the second.
  char32_t either(char32_t fancy, char plain) const {
    return capabilities_.unicode ? fancy : static_cast<char32_t>(plain);
  }

  int width_of(std::string_view text) const;
  bool fit_side_by_side(std::string_view left, std::string_view right, int width) const {
    return right.empty() || width_of(left) + 1 + width_of(right) <= width;
  }
  /// Breaks `text` between words into lines of at most `width` cells.
  std::vector<std::string> wrap(std::string_view text, int width) const;

  /// Null outside the clip.
  Glyph* at(Pixel place) { return clip_.contains(place) ? &glyphs_[{place.x, place.y}] : nullptr; }
  void fill(Rect area, Colour paper, bool stands_out = false);
  /// These keep the paper.
  void put(Pixel place, char32_t character, Colour ink);
  void write(Pixel place, std::string_view text, Colour ink, Align align = Align::left);
  void frame(Rect area, Colour ink);
  /// Two pixels to a cell, one above the other. `paper` lies under an odd last row.
  void draw_half_blocks(Pixel corner, const Image& pixels, Colour paper);

  /// The piece of line that leads off in these directions.
  char32_t line_character(Directions ways) const;

  /// Where the terminal's own is left. A screen reader follows it.
  std::optional<Pixel> cursor;

 private:
  int columns_of(char32_t code) const;

  Grid<Glyph> glyphs_;
  Capabilities capabilities_;
  Rect clip_;
};

/// The buffer as text with ANSI colours, or plain text if it has no colour.
std::string to_ansi(const CellBuffer& buffer);

}  // namespace wakka::cells
