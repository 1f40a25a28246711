#pragma once

#include "view/page/page.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {

enum class Scaling : std::uint8_t {
  crisp,  ///< By whole numbers, once there is room for two.
  fit,
};

/// Draws pages into an image that has the shape of the window, in pixels as large as the page allows.
class PagePainter {
 public:
  void paint(const Page& page, Size window, Scaling scaling);

  const Image& image() const { return image_; }
  /// Window pixels for each of the image's.
  double scale() const { return scale_; }
  Target target_at(Pixel in_window) const;

 private:
  void paint_scene(const Page& page, Rect area, int zoom);

  Image image_;
  Image zoomed_scene_;
  double scale_ = 1;
  ScenePainter scene_painter_;
  Hotspots hotspots_;
};

}  // namespace wakka
