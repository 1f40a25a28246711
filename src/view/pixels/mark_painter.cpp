#include "view/pixels/mark_painter.hpp"

#include "core/text.hpp"

namespace wakka {
namespace {

void paint_arrow(Canvas canvas, Pixel from, Pixel to, Colour colour) {
  canvas.line(from, to, colour);
  if (from == to) return;
  const Direction way = directions_towards(from, to).first();
  for (int back = 1; back <= 2; ++back) {
    const Pixel base = to.moved(way, -back);
    canvas.line(base.moved(clockwise(way), back), base.moved(clockwise(way), -back), colour);
  }
}

void paint_target(Canvas canvas, Pixel at, Colour colour) {
  at = nearest_in(canvas.bounds().grown(-4), at);
  for (const int thick : {-1, 0}) {
    canvas.line(at + Pixel{thick - 3, -3}, at + Pixel{thick + 3, 3}, colour);
    canvas.line(at + Pixel{thick - 3, 3}, at + Pixel{thick + 3, -3}, colour);
  }
}

/// A line to a target just beyond the edge ends on its cross, which is kept in view.
Pixel end_in_view(Canvas canvas, Pixel end) {
  constexpr int just_beyond = 32;
  return canvas.bounds().grown(just_beyond).contains(end) ? nearest_in(canvas.bounds().grown(-4), end) : end;
}

void paint_flag(Canvas canvas, Pixel at, Colour colour, Colour paper) {
  canvas.fill({at.x - 4, at.y - 6, 10, 12}, paper);
  canvas.fill({at.x - 3, at.y - 5, 1, 11}, colour);
  for (int row = 0; row < 7; ++row) canvas.fill({at.x - 2, at.y - 5 + row, 7 - 2 * std::abs(row - 3), 1}, colour);
}

void paint_ring(Canvas canvas, Pixel at, int radius, Colour colour) {
  at = nearest_in(canvas.bounds().grown(-4), at);
  for (int y = -radius; y < radius; ++y) {
    for (int x = -radius; x < radius; ++x) {
      // In half pixels, since the middle of a figure lies between four.
      const int distance = squared_distance(Pixel{2 * x + 1, 2 * y + 1}, Pixel{});
      if (distance <= 4 * radius * radius && distance >= (2 * radius - 3) * (2 * radius - 3))
        canvas.plot(at.x + x, at.y + y, colour);
    }
  }
}

void paint_number(Canvas canvas, Pixel at, int value, Colour colour, Colour paper) {
  static const Font& digits = Font::named("tiny");
  const std::string text = concat(value);
  const int width = digits.width_of(text);
  canvas.fill({at.x - width / 2, at.y - 3, width, 6}, paper);
  digits.draw(canvas, at + Pixel{0, -2}, text, colour, Align::centre);
}

}  // namespace

void paint_mark(Canvas canvas, const Mark& mark, const Camera& camera, Colour colour, Colour paper) {
  const Pixel at = camera.pixel_at(mark.at);
  const Pixel to = camera.pixel_at(mark.to);
  const Rect cell = camera.rect_of(tile_under(mark.at));
  using enum Mark::Shape;
  switch (mark.shape) {
    case line:
      canvas.line(at, to, colour);
      if (camera.cell.width > 8) canvas.line(at - Pixel{1, 1}, to - Pixel{1, 1}, colour);
      break;
    case dashes: canvas.line(at, end_in_view(canvas, to), colour, true); break;
    case arrow: paint_arrow(canvas, at, to, colour); break;
    case circle: canvas.circle(at, std::abs(to.x - at.x), colour); break;
    case target: paint_target(canvas, at, colour); break;
    case box: canvas.outline(cell, colour); break;
    case shade: canvas.tint(cell, colour, mark.value > 0 ? mark.value : 45); break;
    case letter:
      canvas.fill(cell, paper);
      Font::named("small").draw(canvas, at + Pixel{0, -4}, concat(static_cast<char>(mark.value)), colour,
                                Align::centre);
      break;
    case flag: paint_flag(canvas, at, colour, paper); break;
    case ring: paint_ring(canvas, at, std::max(camera.cell.width * 2 / 3, 7) + 5, colour); break;
    case number:
    case note: paint_number(canvas, camera.pixel_at(mark.at + mark.to), mark.value, colour, paper); break;
  }
}

}  // namespace wakka
