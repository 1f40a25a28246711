#pragma once

#include <cmath>

#include "ui/pixels/typesetter.hpp"
#include "view/theme/font.hpp"

namespace wakka {

/// Draws with smooth edges, for pictures that are printed and not played.
class Pen {
 public:
  struct Place {
    double x = 0;
    double y = 0;

    Place moved(Direction way, double by) const { return {x + by * Pixel::step(way).x, y + by * Pixel::step(way).y}; }
  };

  explicit Pen(Image& image) : canvas_(canvas_of(image)) {}

  void fill(Rect area, Colour colour) const { canvas_.fill(area, colour); }
  /// With round ends.
  void stroke(Place from, Place to, double width, Colour colour) const;
  void disc(Place centre, double radius, Colour colour) const { stroke(centre, centre, 2 * radius, colour); }
  void ring(Place centre, double radius, double width, Colour colour) const;
  /// A triangle that points `way`.
  void arrowhead(Place centre, Direction way, double size, Colour colour) const;
  /// `at` is level with the middle of the line. Returns the width.
  int write(Place at, const std::string& text, Lettering lettering, Colour colour, Align align = Align::left);

 private:
  /// Inks the pixels near `from` and `to` for which `distance` to the shape is negative.
  template <class Distance>
  void ink(Place from, Place to, double reach, Colour colour, Distance distance) const;

  Canvas canvas_;
  Typesetter typesetter_{nullptr};
};

}  // namespace wakka
