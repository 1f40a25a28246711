#pragma once

#include <span>
#include <vector>

#include "view/pixels/scene_painter.hpp"

namespace wakka {

/// A scene as a small grey square, in which each pixel is the mean of what it covers of the screen.
class Thumbnail {
 public:
  static constexpr int side = 84;
  static constexpr std::size_t area = std::size_t{side} * side;

  explicit Thumbnail(Size screen);

  /// Draws again only what differs from the scene before.
  void update(ScenePainter& painter, const Scene& scene);
  std::span<const std::uint8_t> pixels() const { return pixels_; }

 private:
  /// The lines of the screen that make one line of the thumbnail, with weights that add up to 256.
  struct Blend {
    int first;
    int end;
    std::vector<std::uint16_t> weights;  ///< With some zeros after them.
  };
  struct Blends {
    std::vector<Blend> columns;
    std::vector<Blend> rows;
  };

  static std::vector<Blend> blends_for(int lines);
  /// The thumbnail's pixels that a part of the screen falls on, and the other way round.
  Rect covered_by(Rect part) const;
  Rect source_of(Rect pixels) const;
  void shrink(const Colour* picture, Rect pixels);

  Size screen_;
  std::shared_ptr<const Blends> blends_;  ///< Copies share them.
  std::vector<std::uint8_t> pixels_;
  Scene shown_;
};

}  // namespace wakka
