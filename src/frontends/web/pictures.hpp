#pragma once

#include <emscripten/val.h>

#include <map>
#include <optional>

#include "app/display.hpp"

namespace wakka {

/// Paints the pictures of a page for the script, each at the size of its element.
class Pictures {
 public:
  // A slot is one of these, or the number of a row.
  static constexpr int stage = -1;
  static constexpr int wallpaper = -2;

  explicit Pictures(Display& display) : display_(display) {}

  /// Null if it looks as it did, unless it `is_new`. Its pixels stay in the engine's memory until the next call.
  emscripten::val paint(int slot, const Viewport& viewport, bool is_new);

 private:
  struct Painted {
    std::shared_ptr<const Scene> row_picture;
    Frame frame;
    std::vector<int> versions;  ///< Of its sprites.
    Rect prompt;
    Rect pad;
  };

  std::optional<Frame> frame_for(int slot, const Viewport& viewport, bool is_new);

  Display& display_;
  int screen_ = 0;
  std::map<int, Painted> painted_;
  PagePainter stills_;
  std::map<int, PagePainter> demos_;  ///< Each keeps its maze's walls.
};

}  // namespace wakka
