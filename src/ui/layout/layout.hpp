#pragma once

// Where each part of a page goes on a screen of pixels. Nothing here paints.

#include <functional>
#include <tuple>
#include <variant>

#include "ui/page/hotspots.hpp"
#include "ui/page/page.hpp"

namespace wakka {

enum class Scaling : std::uint8_t {
  crisp,  ///< A board is enlarged by whole numbers, once there is room for two.
  fit,
};

/// The screen. A point is a CSS pixel, or what a desktop calls a pixel before its own scaling.
struct Viewport {
  Size size;           ///< In the device's pixels, as every rectangle of a layout is.
  double density = 1;  ///< Those pixels for each point.
  Scaling scaling = Scaling::crisp;
};

/// How the player has moved a page about.
struct ViewState {
  int scroll = 0;
  double zoom = 1;  ///< Of a still board. At 1 all of it shows.
  /// The place in its picture that is in the middle, from 0 to 1.
  double middle_x = 0.5;
  double middle_y = 0.5;
  std::optional<Pixel> pointer;
  bool pressed = false;
};

struct Lettering {
  double unit = 1;  ///< The size of one of the font's own pixels.
  bool heavy = false;

  int height() const { return static_cast<int>(std::lround(12 * unit)); }
  bool operator<(const Lettering& other) const { return std::tie(unit, heavy) < std::tie(other.unit, other.heavy); }
};

/// The width of a line of text.
using Measure = std::function<int(const std::string&, Lettering)>;

struct Layout {
  struct Box {
    Colour colour;
    int corner = 0;
    int opacity = 100;
  };
  struct Text {
    std::string text;
    Lettering lettering;
    Colour colour;
  };
  struct Icon {
    std::string_view name;
    Colour colour;
  };
  struct Picture {
    const Scene* scene;
    Rect part;                                ///< Of its picture. Beyond a show's band there is scenery.
    std::shared_ptr<const Scene> unchanging;  ///< Set if it need be painted only once.
  };
  struct Element {
    Rect area;
    Rect clip;
    std::variant<Box, Text, Icon, Picture> what;
  };

  std::vector<Element> elements;  ///< The lowest first.
  Hotspots hotspots;
  ViewState view;  ///< As given, but within its limits.
  Rect scrolling;  ///< The part that scrolls, if any does.
  Rect selected;
  Rect field;
  Rect prompt;  ///< From `lay_out_stage`. It goes in the middle of this.
  Rect pad;
  Rect board;  ///< All of the page's own scene.
  double closest_zoom = 1;
};

/// The layout points into `page`, which must outlive it.
Layout lay_out(const Page& page, const Viewport& viewport, const ViewState& view, const Measure& measure);

// For a browser, which lays out the rest itself. In these the viewport is only that of the picture.
Layout lay_out_stage(const Page& page, const Viewport& viewport, const ViewState& view, const Measure& measure);
Layout lay_out_row_picture(const Page& page, const Viewport& viewport, const Row& row, const Measure& measure);
Layout lay_out_wallpaper(const Page& page, const Viewport& viewport, const Measure& measure);

}  // namespace wakka
