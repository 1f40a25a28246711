#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "view/canvas.hpp"

namespace wakka {

/// A picture that a front end may keep, as a texture or the like, for as long as frames use it.
struct Sprite {
  using Rgba = std::array<std::uint8_t, 4>;

  Sprite();

  int id;
  int version = 0;  ///< Goes up when the pixels change.
  bool opaque = true;
  Grid<Rgba> pixels;
};

/// A rectangle filled with a colour, or with a sprite that is stretched to it.
struct Patch {
  Rect area;
  Rect clip;
  Colour colour;
  int opacity = 100;
  std::shared_ptr<const Sprite> sprite;

  bool operator==(const Patch&) const = default;

  /// 0 if the sprite can be stretched pixel by pixel. Otherwise that would leave its pixels uneven, so it should be
  /// enlarged this many times and then shrunk smoothly.
  int enlargement() const {
    const int width = sprite->pixels.width();
    return area.width % width == 0 || area.width > 5 * width ? 0 : area.width / width + 1;
  }
};

/// All that a front end must draw, the lowest first. Each board and each line of text has its own scale.
using Frame = std::vector<Patch>;

}  // namespace wakka
