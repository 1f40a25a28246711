#include "view/pixels/page_painter.hpp"

#include <cmath>

#include "view/pixels/widgets.hpp"

namespace wakka {
namespace {

constexpr Size menu_size{240, 276};
constexpr Size panel_below{280, 150};  // Two columns.

struct Layout {
  Size stage;  ///< For the scene or the menu.
  int zoom = 1;
  bool panel_below = false;
  double scale = 1;
};

double scale_for(const Page& page, Size content, Size window, Scaling scaling) {
  // The footer wraps to the width that a scale leaves, so try each from the largest down.
  const double step = 1.0 / 32;
  double scale =
      std::floor(std::min(1.0 * window.width / content.width, 1.0 * window.height / content.height) / step) * step;
  while (scale > 8 * step &&
         (content.height + footer_height(page, static_cast<int>(window.width / scale))) * scale > window.height)
    scale -= step;
  return scaling == Scaling::crisp && scale >= 2 ? std::floor(scale) : std::max(scale, 8 * step);
}

Layout lay_out(const Page& page, Size window, Scaling scaling) {
  Layout layout{.stage = menu_size};
  if (page.scene) {
    const Size screen = screen_size(*page.scene);
    layout.zoom = screen.height <= 128 ? 2 : 1;
    layout.stage = {screen.width * layout.zoom, screen.height * layout.zoom};
  }
  const Size stage{std::max(layout.stage.width, 224), layout.stage.height};
  layout.scale = scale_for(page, stage, window, scaling);
  if (page.panel.empty()) return layout;
  const double beside =
      scale_for(page, {stage.width + panel_width, std::max(stage.height, menu_size.height)}, window, scaling);
  const double below =
      scale_for(page, {std::max(stage.width, panel_below.width), stage.height + panel_below.height}, window, scaling);
  layout.panel_below = below > beside || (below == beside && window.height > window.width);
  layout.scale = std::max(below, beside);
  return layout;
}

}  // namespace

void PagePainter::paint(const Page& page, Size window, Scaling scaling) {
  // On a phone every pixel of size counts, and its own pixels are too fine for uneven scaling to show.
  const Layout layout = lay_out(page, window, page.for_touch ? Scaling::fit : scaling);
  scale_ = layout.scale;
  const Size size{std::max(static_cast<int>(window.width / scale_), 1),
                  std::max(static_cast<int>(window.height / scale_), 1)};
  if (size != size_of(image_)) image_.reset(size.width, size.height);
  const Canvas canvas = canvas_of(image_);
  hotspots_ = {};

  const Rect body{0, 0, size.width, size.height - footer_height(page, size.width)};
  Rect stage = body;
  Rect panel;
  if (!page.panel.empty() && layout.panel_below) {
    stage.height = layout.stage.height;
    panel = {0, stage.bottom(), body.width, body.height - stage.height};
  } else if (!page.panel.empty()) {
    stage.width -= panel_width;
    panel = {stage.right(), 0, panel_width, body.height};
  }
  if (page.scene) {
    const Rect screen{std::max((stage.width - layout.stage.width) / 2, 0),
                      std::max((stage.height - layout.stage.height) / 2, 0), layout.stage.width, layout.stage.height};
    canvas.clipped(stage).fill_around(screen, Theme::named(page.scene->theme).border_for(*page.scene));
    paint_scene(page, screen, layout.zoom);
  } else {
    canvas.fill(body, chrome::paper);
  }
  paint_panel(canvas, panel, page, hotspots_);
  if (page.has_menu()) {
    hotspots_ = {};
    paint_menu(canvas, body, page, hotspots_);
  }
  paint_footer(canvas, {0, body.bottom(), size.width, size.height - body.height}, page, hotspots_);
  paint_toast(canvas, stage, page.toast);
}

void PagePainter::paint_scene(const Page& page, Rect area, int zoom) {
  if (!page.scene) return;
  const Camera camera = scene_painter_.paint(zoomed_scene_, *page.scene, page.accessibility);
  canvas_of(image_).copy(zoomed_scene_, area.corner(), zoom);
  if (page.scene->screen && !page.scene->still) canvas_of(image_).outline(area.grown(2), chrome::raised);
  const Rect field = camera.field;
  hotspots_.camera = {{area.x + field.x * zoom, area.y + field.y * zoom, field.width * zoom, field.height * zoom},
                      {area.x + camera.origin.x * zoom, area.y + camera.origin.y * zoom},
                      {camera.cell.width * zoom, camera.cell.height * zoom}};
}

Target PagePainter::target_at(Pixel in_window) const {
  return hotspots_.at({static_cast<int>(in_window.x / scale_), static_cast<int>(in_window.y / scale_)});
}

}  // namespace wakka
