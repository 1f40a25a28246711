#include "view/theme/art.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/text.hpp"

namespace wakka {

void Art::load(std::string_view file) {
  const std::vector<std::string_view> lines = asset_lines(concat("art/", file, ".art"));
  const auto names_sprites = [](std::string_view line) { return line.starts_with("sprites:"); };
  for (auto header = lines.begin(); header != lines.end();) {
    const auto end = std::find_if(header + 1, lines.end(), names_sprites);
    const std::vector<std::string_view> names = words_of(*header);
    for (auto row = header + 1; row != end; ++row) {
      const std::vector<std::string_view> pieces = words_of(*row);
      for (std::size_t at = 0; at < pieces.size(); ++at) {
        Bitmap& bitmap = bitmaps_[std::string(names.at(at + 1))];
        if (row == header + 1) bitmap.reset(static_cast<int>(pieces[at].size()), static_cast<int>(end - row), '.');
        std::ranges::copy(pieces[at].substr(0, static_cast<std::size_t>(bitmap.width())),
                          &bitmap[{0, static_cast<int>(row - header - 1)}]);
      }
    }
    header = end;
  }
}

const Bitmap& Art::operator[](std::string_view name) const {
  static const Bitmap none;
  const auto found = bitmaps_.find(name);
  return found == bitmaps_.end() ? none : found->second;
}

Bitmap trimmed(const Bitmap& bitmap) {
  int margin = std::min(bitmap.width(), bitmap.height()) / 2;
  bitmap.for_each_tile([&](Tile at) {
    if (bitmap[at] != '.')
      margin = std::min({margin, +at.x, +at.y, bitmap.width() - 1 - at.x, bitmap.height() - 1 - at.y});
  });
  Bitmap core(bitmap.width() - 2 * margin, bitmap.height() - 2 * margin);
  core.for_each_tile([&](Tile at) { core[at] = bitmap[at + Tile{margin, margin}]; });
  return core;
}

std::vector<Bitmap> Art::series(std::string_view stem) const {
  std::vector<Bitmap> frames;
  while (bitmaps_.contains(concat(stem, '-', frames.size())))
    frames.push_back((*this)[concat(stem, '-', frames.size())]);
  return frames;
}

Bitmap smoothly_doubled(const Bitmap& bitmap) {
  const auto at = [&](Tile tile) { return bitmap.contains(tile) ? bitmap[tile] : '.'; };
  Bitmap doubled(2 * bitmap.width(), 2 * bitmap.height());
  doubled.for_each_tile([&](Tile fine) {
    const Tile coarse{fine.x / 2, fine.y / 2};
    const Tile across{fine.x % 2 == 0 ? -1 : 1, 0};
    const Tile down{0, fine.y % 2 == 0 ? -1 : 1};
    const char beside = at(coarse + across);
    const bool on_a_slope = beside == at(coarse + down) && beside != at(coarse - across) && beside != at(coarse - down);
    doubled[fine] = on_a_slope ? beside : at(coarse);
  });
  return doubled;
}

}  // namespace wakka
