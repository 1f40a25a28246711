#pragma once

#include <map>

#include "app/app.hpp"
#include "ui/input/gestures.hpp"
#include "ui/pixels/page_painter.hpp"

namespace wakka {

/// The app on a screen of pixels, for the window and the browser: frames come out, and pointers go in. It remembers
/// how each screen was scrolled and zoomed.
class Display {
 public:
  using LayOut = Layout (*)(const Page&, const Viewport&, const ViewState&, const Measure&);

  /// With `lay_out_stage`, it is only the screen of the page's scene.
  explicit Display(App& app, SystemFont system_font = {}, LayOut lay_out_with = lay_out)
      : app_(app), lay_out_(lay_out_with), painter_(std::move(system_font)), gestures_(app) {}

  /// `density` is the pixels for each point.
  void resize(Size size, double density) { viewport_ = {size, density}; }
  /// Advances the app too.
  void advance(Micros elapsed);
  Frame frame();
  /// The same of the page as it was last laid out.
  Frame paint() { return painter_.paint(layout_, page_.accessibility); }

  void point(const PointerEvent& event);
  /// A wheel or a touchpad, in pixels.
  void scroll(Pixel at, double across, double down, bool zooms);

  /// Brings `page` and `layout` up to date.
  void lay_out_page();
  const Page& page() const { return page_; }
  const Layout& layout() const { return layout_; }

 private:
  struct Memory {
    ViewState view;
    // As last laid out.
    int selected = -1;
    std::optional<Tile> cursor;
    int zoom_steps = 0;
  };

  Surface surface() { return {page_, layout_, memories_[page_.id].view, viewport_.density, viewport_.size.width}; }
  void keep_up();
  void reveal_what_keys_chose(const Memory& before);

  App& app_;
  LayOut lay_out_;
  PagePainter painter_;
  Gestures gestures_;
  Viewport viewport_{{640, 480}};
  Page page_;
  Layout layout_;
  std::map<int, Memory> memories_;
};

}  // namespace wakka
