#include "view/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace wakka {

static_assert(sizeof(Colour) == 3, "front ends pass images on as packed RGB");

namespace {

bool is_clear(const char* row, int length) {
  constexpr std::uint64_t full_stops = 0x2E2E'2E2E'2E2E'2E2E;
  if (length < 8 || length > 16) return false;
  std::array<std::uint64_t, 2> ends{};
  std::memcpy(ends.data(), row, 8);
  std::memcpy(&ends[1], row + length - 8, 8);
  return ends[0] == full_stops && ends[1] == full_stops;
}

}  // namespace

Rect Rect::clipped_to(Rect other) const {
  const int left = std::max(x, other.x);
  const int top = std::max(y, other.y);
  const Rect shared{left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
  return shared.width > 0 && shared.height > 0 ? shared : Rect{};
}

void Palette::set_body(Colour body) {
  (*this)['B'] = body;
  (*this)['S'] = blend(body, {}, 28);
  (*this)['L'] = blend(body, rgb(0xffffff), 50);
}

Canvas Canvas::clipped(Rect area) const {
  Canvas canvas = *this;
  canvas.clip_ = clip_.clipped_to(area);
  return canvas;
}

Canvas Canvas::part(Rect area) const {
  Canvas canvas = clipped(area);
  if (!clip_.contains(area.corner())) return clipped({});
  canvas.pixels_ = &at(area.x, area.y);
  canvas.origin_ = origin_ + area.corner();
  canvas.clip_.x = canvas.clip_.y = 0;
  return canvas;
}

Canvas Canvas::with(std::vector<Caption>& captions) const {
  Canvas canvas = *this;
  canvas.captions_ = &captions;
  return canvas;
}

void Canvas::add(Caption caption) const {
  caption.top = caption.top + origin_;
  if (captions_ != nullptr) captions_->push_back(std::move(caption));
}

void Canvas::fill(Rect area, Colour colour) const {
  area = area.clipped_to(clip_);
  if (area.height == 0) return;
  const Colour* first_row = &at(area.x, area.y);
  std::fill_n(&at(area.x, area.y), area.width, colour);
  for (int y = area.y + 1; y < area.bottom(); ++y) std::copy_n(first_row, area.width, &at(area.x, y));
}

void Canvas::fill_around(Rect hole, Colour colour) const {
  fill({clip_.x, clip_.y, clip_.width, hole.y - clip_.y}, colour);
  fill({clip_.x, hole.bottom(), clip_.width, clip_.bottom() - hole.bottom()}, colour);
  fill({clip_.x, hole.y, hole.x - clip_.x, hole.height}, colour);
  fill({hole.right(), hole.y, clip_.right() - hole.right(), hole.height}, colour);
}

void Canvas::tint(Rect area, Colour colour, int percent) const {
  area = area.clipped_to(clip_);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) at(x, y) = blend(at(x, y), colour, percent);
  }
}

void Canvas::outline(Rect area, Colour colour) const { clipped(area).fill_around(area.grown(-1), colour); }

void Canvas::line(Pixel from, Pixel to, Colour colour, bool dashed) const {
  const int across = to.x - from.x;
  const int down = to.y - from.y;
  const int steps = std::max({std::abs(across), std::abs(down), 1});
  for (int step = 0; step <= steps; ++step) {
    if (dashed && step % 4 >= 2) continue;
    plot(from.x + floor_divide(2 * across * step + steps, 2 * steps),
         from.y + floor_divide(2 * down * step + steps, 2 * steps), colour);
  }
}

void Canvas::circle(Pixel centre, int radius, Colour colour) const {
  const int points = 2 * radius + 8;
  for (int point = 0; point < points; ++point) {
    const double angle = 2 * std::numbers::pi * point / points;
    plot(centre.x + static_cast<int>(std::lround(radius * std::cos(angle))),
         centre.y + static_cast<int>(std::lround(radius * std::sin(angle))), colour);
  }
}

void Canvas::stamp(const Bitmap& bitmap, Pixel corner, const Palette& palette, Direction facing) const {
  const int width = bitmap.width();
  const Rect area = Rect{corner.x, corner.y, width, bitmap.height()}.clipped_to(clip_);
  // Turning is a matter of where reading starts and how it steps. Art that is turned is square.
  const int first = facing == Direction::left || facing == Direction::up ? width - 1 : 0;
  const int across = std::array{1, width, -1, width}[index_of(facing)];
  const int down = std::array{width, 1, width, -1}[index_of(facing)];
  for (int y = area.y; y < area.bottom(); ++y) {
    const char* letters = std::to_address(bitmap.begin());
    int source = first + (y - corner.y) * down + (area.x - corner.x) * across;
    if (across == 1 && is_clear(letters + source, area.width)) continue;
    Colour* pixel = &at(area.x, y);
    for (int count = area.width; count > 0; --count, source += across, ++pixel) {
      const char letter = letters[source];
      if (letter == '.') continue;
      *pixel = letter <= '3' ? blend(*pixel, palette['B'], (letter - '0') * 25) : palette[letter];
    }
  }
}

void Canvas::scatter(const Bitmap& bitmap, std::span<const Pixel> centres, const Palette& palette) const {
  const Pixel half{bitmap.width() / 2, bitmap.height() / 2};
  const Rect safe{clip_.x, clip_.y, clip_.width - bitmap.width() + 1, clip_.height - bitmap.height() + 1};
  std::vector<Colour*> corners;
  corners.reserve(centres.size());
  for (const Pixel centre : centres) {
    const Pixel corner = centre - half;
    if (safe.contains(corner)) {
      corners.push_back(&at(corner.x, corner.y));
    } else {
      stamp(bitmap, corner, palette);
    }
  }
  bitmap.for_each_tile([&](Tile place) {
    const char letter = bitmap[place];
    if (letter == '.') return;
    const Colour colour = palette[letter];
    const int offset = place.y * stride_ + place.x;
    for (Colour* corner : corners)
      corner[offset] = letter <= '3' ? blend(corner[offset], palette['B'], (letter - '0') * 25) : colour;
  });
}

void Canvas::stencil(const Bitmap& bitmap, Pixel corner, Colour colour) const {
  const Rect area = Rect{corner.x, corner.y, bitmap.width(), bitmap.height()}.clipped_to(clip_);
  for (int y = area.y; y < area.bottom(); ++y) {
    const char* letters = &bitmap[{area.x - corner.x, y - corner.y}];
    Colour* pixels = &at(area.x, y);
    for (int x = 0; x < area.width; ++x) {
      if (letters[x] != '.') pixels[x] = colour;
    }
  }
}

void Canvas::copy(const Grid<Colour>& source, Pixel corner, int zoom) const {
  const Rect area = Rect{corner.x, corner.y, source.width() * zoom, source.height() * zoom}.clipped_to(clip_);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Colour* row = &source[{0, (y - corner.y) / zoom}];
    if (zoom == 1 && area.width == stride_ && area.width == source.width()) {  // The rows follow one another in both.
      std::copy_n(row, area.width * area.height, &at(area.x, y));
      return;
    }
    if (zoom == 1) {
      std::copy_n(row + (area.x - corner.x), area.width, &at(area.x, y));
    } else {
      for (int x = area.x; x < area.right(); ++x) at(x, y) = row[(x - corner.x) / zoom];
    }
  }
}

}  // namespace wakka
