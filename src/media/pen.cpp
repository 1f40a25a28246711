#include "media/pen.hpp"

#include <algorithm>

namespace wakka {

template <class Distance>
void Pen::ink(Place from, Place to, double reach, Colour colour, Distance distance) const {
  const auto first = [reach](double a, double b) { return static_cast<int>(std::min(a, b) - reach) - 1; };
  const auto last = [reach](double a, double b) { return static_cast<int>(std::max(a, b) + reach) + 1; };
  for (int y = first(from.y, to.y); y <= last(from.y, to.y); ++y) {
    for (int x = first(from.x, to.x); x <= last(from.x, to.x); ++x) {
      const double covered = std::clamp(0.5 - distance(x + 0.5 - from.x, y + 0.5 - from.y), 0.0, 1.0);
      if (covered > 0) canvas_.tint({x, y, 1, 1}, colour, static_cast<int>(100 * covered));
    }
  }
}

void Pen::stroke(Place from, Place to, double width, Colour colour) const {
  const Place span{to.x - from.x, to.y - from.y};
  const double squared_length = std::max(span.x * span.x + span.y * span.y, 1e-9);
  ink(from, to, width / 2, colour, [&](double x, double y) {
    const double along = std::clamp((x * span.x + y * span.y) / squared_length, 0.0, 1.0);
    return std::hypot(x - along * span.x, y - along * span.y) - width / 2;
  });
}

void Pen::ring(Place centre, double radius, double width, Colour colour) const {
  ink(centre, centre, radius + width, colour,
      [&](double x, double y) { return std::abs(std::hypot(x, y) - radius) - width / 2; });
}

void Pen::arrowhead(Place centre, Direction way, double size, Colour colour) const {
  const Pixel step = Pixel::step(way);
  ink(centre, centre, size, colour, [&](double x, double y) {
    const double ahead = x * step.x + y * step.y;
    const double aside = std::abs(x * step.y + y * step.x);
    return std::max(-ahead - size / 2, (ahead + 2 * aside - size / 2) / std::sqrt(5.0));
  });
}

int Pen::write(Place at, const std::string& text, Lettering lettering, Colour colour, Align align) {
  const auto& pixels = typesetter_.line(text, lettering, colour)->pixels;
  const int left = static_cast<int>(at.x) - overhang(align, pixels.width());
  const int top = static_cast<int>(std::lround(at.y - 5.5 * lettering.unit));
  pixels.for_each_tile([&](Tile pixel) {
    canvas_.tint({left + pixel.x, top + pixel.y, 1, 1}, colour, pixels[pixel].back() * 100 / 255);
  });
  return pixels.width();
}

}  // namespace wakka
