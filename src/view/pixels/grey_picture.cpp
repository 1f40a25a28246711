#include "view/pixels/grey_picture.hpp"

#include <algorithm>

namespace wakka {

void GreyPicture::update(ScenePainter& painter, const Scene& scene) {
  thread_local std::vector<Colour> colours;
  pixels_.resize(static_cast<std::size_t>(screen_.width * screen_.height));
  colours.resize(pixels_.size());
  for (const Rect part : painter.paint_changes(Canvas(colours.data(), screen_), shown_, scene)) {
    for (int y = part.y; y < part.bottom(); ++y) {
      const std::ptrdiff_t first = std::ptrdiff_t{y} * screen_.width + part.x;
      std::transform(colours.begin() + first, colours.begin() + first + part.width, pixels_.begin() + first,
                     [](Colour colour) { return brightness(colour); });
    }
  }
  shown_ = scene;
}

}  // namespace wakka
