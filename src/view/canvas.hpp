#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "maze/plan.hpp"
#include "scene/scene.hpp"

namespace wakka {

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Pixel corner() const { return {x, y}; }
  Pixel middle() const { return {x + width / 2, y + height / 2}; }
  bool contains(Pixel pixel) const { return pixel.x >= x && pixel.y >= y && pixel.x < right() && pixel.y < bottom(); }
  Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  Rect clipped_to(Rect other) const;
  bool operator==(const Rect&) const = default;
};

/// Raw art, one byte a pixel. Each byte is a letter that a `Palette` turns into a colour; a full stop is clear.
using Bitmap = Grid<char>;

class Palette {
 public:
  Colour& operator[](char letter) { return colours_[static_cast<unsigned char>(letter) % colours_.size()]; }
  Colour operator[](char letter) const { return colours_[static_cast<unsigned char>(letter) % colours_.size()]; }

  /// Sets the body colour `B`, with its shade `S` and its highlight `L`.
  void set_body(Colour body);

 private:
  std::array<Colour, 128> colours_{};
};

enum class Align : std::uint8_t { left, centre, right };

/// Words on a picture that its own fonts have no letters for. Whoever shows the picture sets them on top.
struct Caption {
  std::string text;
  Pixel top;
  Align align;
  Colour colour;
  bool is_large;
};

/// A window onto RGB pixels that someone else owns. Drawing is clipped to it.
class Canvas {
 public:
  Canvas(Colour* pixels, Size size) : pixels_(pixels), stride_(size.width), clip_{0, 0, size.width, size.height} {}

  Rect bounds() const { return clip_; }
  /// The same, with a place for its captions.
  Canvas with(std::vector<Caption>& captions) const;
  /// It is left out if there is no place for it, as in a thumbnail.
  void add(Caption caption) const;
  /// The same pixels and coordinates, with drawing confined to `area`.
  Canvas clipped(Rect area) const;
  /// Only `area`, with coordinates that start at its corner.
  Canvas part(Rect area) const;

  void plot(int x, int y, Colour colour) const {
    if (x >= clip_.x && y >= clip_.y && x < clip_.right() && y < clip_.bottom()) at(x, y) = colour;
  }
  void fill(Rect area, Colour colour) const;
  /// Fills everything but `hole`.
  void fill_around(Rect hole, Colour colour) const;
  void tint(Rect area, Colour colour, int percent) const;
  void outline(Rect area, Colour colour) const;
  void line(Pixel from, Pixel to, Colour colour, bool dashed = false) const;
  void circle(Pixel centre, int radius, Colour colour) const;

  /// Draws art that was made facing right. The digits 1 to 3 in it are quarters of the body colour.
  void stamp(const Bitmap& bitmap, Pixel corner, const Palette& palette, Direction facing = Direction::right) const;
  void stamp_centred(const Bitmap& bitmap, Pixel centre, const Palette& palette,
                     Direction facing = Direction::right) const {
    stamp(bitmap, centre - Pixel{bitmap.width() / 2, bitmap.height() / 2}, palette, facing);
  }
  /// The same at many places, which is much quicker for art as small as a dot.
  void scatter(const Bitmap& bitmap, std::span<const Pixel> centres, const Palette& palette) const;
  /// Draws every pixel that is not clear in one colour.
  void stencil(const Bitmap& bitmap, Pixel corner, Colour colour) const;
  void copy(const Grid<Colour>& source, Pixel corner, int zoom = 1) const;

 private:
  Colour& at(int x, int y) const { return pixels_[static_cast<std::ptrdiff_t>(y) * stride_ + x]; }

  Colour* pixels_;
  int stride_;
  Pixel origin_;
  std::vector<Caption>* captions_ = nullptr;
  Rect clip_;
};

using Image = Grid<Colour>;

inline Size size_of(const Image& image) { return {image.width(), image.height()}; }
inline Canvas canvas_of(Image& image) { return {std::to_address(image.begin()), size_of(image)}; }

}  // namespace wakka
