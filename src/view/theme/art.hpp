#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "view/canvas.hpp"

namespace wakka {

/// Named bitmaps from the files of `assets/art/`, where each `sprites:` line names the pictures drawn below it.
class Art {
 public:
  Art() = default;
  explicit Art(std::string_view file) { load(file); }

  void load(std::string_view file);

  /// An empty bitmap if there is none of that name.
  const Bitmap& operator[](std::string_view name) const;

  /// `stem-0`, `stem-1` and so on, for as long as they go.
  std::vector<Bitmap> series(std::string_view stem) const;

 private:
  std::map<std::string, Bitmap, std::less<>> bitmaps_;
};

/// Without the clear margin that it has on all sides. Centred, it looks the same and draws faster.
Bitmap trimmed(const Bitmap& bitmap);

/// Twice the size, with the stairs smoothed off its slopes (the Scale2x rule).
Bitmap smoothly_doubled(const Bitmap& bitmap);

}  // namespace wakka
