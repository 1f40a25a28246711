#include "view/pixels/thumbnail.hpp"

#include "view/pixels/scene_changes.hpp"

namespace wakka {

Thumbnail::Thumbnail(Size screen)
    : screen_(screen),
      blends_(std::make_shared<const Blends>(Blends{blends_for(screen.width), blends_for(screen.height)})),
      pixels_(area) {}

std::vector<Thumbnail::Blend> Thumbnail::blends_for(int lines) {
  std::vector<Blend> blends;
  for (int line = 0; line < side; ++line) {
    // Both edges are in 84ths of a line of the screen.
    const int begin = line * lines;
    const auto weight_up_to = [&](int edge) { return (std::clamp(edge - begin, 0, lines) * 256 + lines / 2) / lines; };
    Blend& blend = blends.emplace_back(Blend{begin / side});
    for (int edge = blend.first * side; edge < begin + lines; edge += side)
      blend.weights.push_back(static_cast<std::uint16_t>(weight_up_to(edge + side) - weight_up_to(edge)));
  }
  return blends;
}

Rect Thumbnail::covered_by(Rect part) const {
  const int left = part.x * side / screen_.width;
  const int top = part.y * side / screen_.height;
  return {left, top, (part.right() * side - 1) / screen_.width + 1 - left,
          (part.bottom() * side - 1) / screen_.height + 1 - top};
}

Rect Thumbnail::source_of(Rect pixels) const {
  const auto columns = blends_->columns.begin();
  const auto rows = blends_->rows.begin();
  const int left = columns[pixels.x].first;
  const int top = rows[pixels.y].first;
  return {left, top, columns[pixels.right() - 1].end() - left, rows[pixels.bottom() - 1].end() - top};
}

void Thumbnail::shrink(const Image& picture, Rect pixels) {
  const Rect source = source_of(pixels);
  const auto width = static_cast<std::size_t>(source.width);
  thread_local std::vector<std::uint16_t> colour_memory;
  thread_local std::vector<std::uint32_t> grey_memory;
  colour_memory.resize(3 * static_cast<std::size_t>(screen_.width));
  grey_memory.resize(static_cast<std::size_t>(screen_.width));
  std::uint16_t* const colours = colour_memory.data();
  std::uint32_t* const greys = grey_memory.data();
  for (int y = pixels.y; y < pixels.bottom(); ++y) {
    const Blend& rows = blends_->rows[static_cast<std::size_t>(y)];
    std::fill_n(colours, 3 * width, 0);
    for (int row = rows.first; const std::uint16_t weight : rows.weights) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(&picture[{source.x, row++}]);
      for (std::size_t at = 0; at < 3 * width; ++at)
        colours[at] = static_cast<std::uint16_t>(colours[at] + weight * bytes[at]);
    }
    for (std::size_t x = 0; x < width; ++x)
      greys[x] = 77U * colours[3 * x] + 150U * colours[3 * x + 1] + 29U * colours[3 * x + 2];
    for (int x = pixels.x; x < pixels.right(); ++x) {
      const Blend& columns = blends_->columns[static_cast<std::size_t>(x)];
      std::uint32_t sum = 1U << 23U;
      for (const std::uint32_t* grey = greys + (columns.first - source.x); const std::uint16_t weight : columns.weights)
        sum += weight * *grey++;
      pixels_[static_cast<std::size_t>(y * side + x)] = static_cast<std::uint8_t>(sum >> 24U);
    }
  }
}

void Thumbnail::update(ScenePainter& painter, const Scene& scene) {
  thread_local Image picture;
  thread_local std::vector<Rect> changed;
  thread_local std::vector<Rect> sources;
  if (size_of(picture) != screen_) picture.reset(screen_.width, screen_.height);
  if (find_changes(shown_, scene, painter.use_theme_of(scene), screen_, changed)) {
    sources.clear();
    for (Rect& part : changed) {
      part = covered_by(part);
      sources.push_back(source_of(part));
    }
    painter.paint_parts(canvas_of(picture), scene, sources);
  } else {
    changed = {{0, 0, side, side}};
    painter.paint(canvas_of(picture), scene);
  }
  for (const Rect part : changed) shrink(picture, part);
  shown_ = scene;
}

}  // namespace wakka
