#include "view/pixels/grey_picture.hpp"

#include <algorithm>

#include "view/pixels/scene_changes.hpp"

namespace wakka {

void GreyPicture::update(ScenePainter& painter, const Scene& scene) {
  thread_local std::vector<Colour> colours;
  thread_local std::vector<Rect> changed;
  pixels_.resize(static_cast<std::size_t>(screen_.width * screen_.height));
  colours.resize(pixels_.size());
  const Canvas canvas(colours.data(), screen_);
  if (find_changes(shown_, scene, painter.use_theme_of(scene), screen_, changed)) {
    painter.paint_parts(canvas, scene, changed);
  } else {
    changed = {canvas.bounds()};
    painter.paint(canvas, scene);
  }
  for (const Rect part : changed) {
    for (int y = part.y; y < part.bottom(); ++y) {
      const std::ptrdiff_t first = std::ptrdiff_t{y} * screen_.width + part.x;
      std::transform(colours.begin() + first, colours.begin() + first + part.width, pixels_.begin() + first,
                     [](Colour colour) { return brightness(colour); });
    }
  }
  shown_ = scene;
}

}  // namespace wakka
