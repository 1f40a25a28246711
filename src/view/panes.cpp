#include "view/panes.hpp"

#include <cstdlib>
#include <limits>

namespace wakka {
namespace {

/// A stretch of the maze along one axis, and where on the screen it is shown.
struct Stretch {
  int start;
  int length;
  int origin;
};

/// Shows those of the maze's `length` lines that are nearest to any of `followed`. But beyond a margin around them
/// all, it shows a line only if nothing between them has to be left out.
std::vector<Stretch> fold(int start, int room, int length, const std::vector<int>& followed) {
  if (length <= room || room <= 0) return {{start, room, start + (room - length) / 2}};
  const auto [first, last] = std::ranges::minmax(followed);
  const int margin = room / 5;
  std::vector<std::pair<int, int>> lines;
  for (int line = 0; line < length; ++line) {
    int distance = std::numeric_limits<int>::max();
    for (const int place : followed) distance = std::min(distance, std::abs(line - place));
    lines.emplace_back(line < first - margin || line > last + margin ? length + distance : distance, line);
  }
  std::ranges::nth_element(lines, lines.begin() + room);
  lines.resize(static_cast<std::size_t>(room));
  std::ranges::sort(lines, {}, &std::pair<int, int>::second);
  std::vector<Stretch> stretches;
  for (const auto& [distance, line] : lines) {
    if (stretches.empty() || stretches.back().origin != start - line) stretches.push_back({start, 0, start - line});
    ++stretches.back().length;
    ++start;
  }
  return stretches;
}

}  // namespace

std::vector<Camera> panes_for(Rect field, Size cells, Size cell, std::span<const Spot> places) {
  if (places.size() == 1) return {Camera::aimed(field, cells, cell, places.front())};
  std::vector<int> columns;
  std::vector<int> rows;
  for (const Spot place : places) {
    const Pixel pixel = Camera{.cell = cell}.pixel_at(place);
    columns.push_back(pixel.x);
    rows.push_back(pixel.y);
  }
  std::vector<Camera> panes;
  const std::vector<Stretch> across = fold(field.x, field.width, cells.width * cell.width, columns);
  for (const Stretch& y : fold(field.y, field.height, cells.height * cell.height, rows)) {
    for (const Stretch& x : across)
      panes.push_back({{x.start, y.start, x.length, y.length}, {x.origin, y.origin}, cell});
  }
  return panes;
}

}  // namespace wakka
