#pragma once

#include <span>
#include <vector>

#include "view/pixels/scene_painter.hpp"

namespace wakka {

/// A scene at its full size, with one byte of brightness for each pixel.
class GreyPicture {
 public:
  explicit GreyPicture(Size screen) : screen_(screen) {}

  /// Draws again only what differs from the scene before, which is mostly a few figures.
  void update(ScenePainter& painter, const Scene& scene);
  std::span<const std::uint8_t> pixels() const { return pixels_; }

 private:
  Size screen_;
  std::vector<std::uint8_t> pixels_;
  Scene shown_;
};

}  // namespace wakka
