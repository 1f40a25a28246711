#include "view/pixels/thumbnail.hpp"

#include "view/pixels/plain/blend_rows.hpp"

#ifdef WAKKA_FAST
#include "view/pixels/fast/blend_rows.hpp"
#endif

namespace wakka {
namespace {

#ifdef WAKKA_FAST
constexpr auto blend_some_rows = fast_blend_rows;
#else
constexpr auto blend_some_rows = blend_rows;
#endif

/// Columns are blended this many at a time, and those past a blend's end have no weight.
constexpr int columns_at_once = 4;

}  // namespace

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
    blend.end = blend.first + static_cast<int>(blend.weights.size());
    blend.weights.resize(blend.weights.size() + columns_at_once - 1);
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
  return {left, top, columns[pixels.right() - 1].end - left, rows[pixels.bottom() - 1].end - top};
}

void Thumbnail::shrink(const Colour* picture, Rect pixels) {
  const Rect source = source_of(pixels);
  const auto width = static_cast<std::size_t>(source.width);
  const std::ptrdiff_t pitch = screen_.width;
  thread_local std::vector<std::uint16_t> colour_memory;
  thread_local std::vector<std::uint32_t> grey_memory;
  colour_memory.resize(3 * static_cast<std::size_t>(screen_.width) + bytes_at_once);
  grey_memory.resize(static_cast<std::size_t>(screen_.width) + columns_at_once);
  std::uint16_t* const colours = colour_memory.data();
  std::uint32_t* const greys = grey_memory.data();
  for (int y = pixels.y; y < pixels.bottom(); ++y) {
    const Blend& rows = blends_->rows[static_cast<std::size_t>(y)];
    const auto* first_row = reinterpret_cast<const std::uint8_t*>(picture + rows.first * pitch + source.x);
    const auto weights = std::span(rows.weights).first(static_cast<std::size_t>(rows.end - rows.first));
    for (std::size_t at = 0; at < 3 * width; at += bytes_at_once)
      blend_some_rows(first_row + at, 3 * pitch, weights, colours + at);
    for (std::size_t x = 0; x < width; ++x)
      greys[x] = 77U * colours[3 * x] + 150U * colours[3 * x + 1] + 29U * colours[3 * x + 2];
    for (int x = pixels.x; x < pixels.right(); ++x) {
      const Blend& columns = blends_->columns[static_cast<std::size_t>(x)];
      std::uint32_t sum = 1U << 23U;
      const std::uint32_t* grey = greys + (columns.first - source.x);
      const std::uint16_t* weight = columns.weights.data();
      for (int left = columns.end - columns.first; left > 0; left -= columns_at_once) {
        sum += weight[0] * grey[0] + weight[1] * grey[1] + weight[2] * grey[2] + weight[3] * grey[3];
        weight += columns_at_once;
        grey += columns_at_once;
      }
      pixels_[static_cast<std::size_t>(y * side + x)] = static_cast<std::uint8_t>(sum >> 24U);
    }
  }
}

void Thumbnail::update(ScenePainter& painter, const Scene& scene) {
  thread_local std::vector<Colour> picture;
  picture.resize(static_cast<std::size_t>(screen_.width * screen_.height) + bytes_at_once);
  const auto widened = [this](Rect part) { return source_of(covered_by(part)); };
  for (const Rect part : painter.paint_changes(Canvas(picture.data(), screen_), shown_, scene, widened))
    shrink(picture.data(), covered_by(part));
  shown_ = scene;
}

}  // namespace wakka
