#include "view/pixels/show_painter.hpp"

#include "core/message.hpp"
#include "view/pixels/figure_painter.hpp"

namespace wakka {

std::string text_of(const Prop& prop, const Scene& scene) {
  constexpr std::string_view gap = "{caption}";
  std::string text = tr(prop.text);
  if (const auto at = text.find(gap); at != std::string::npos) text.replace(at, gap.size(), scene.caption);
  return text;
}

Image with_scenery(const Image& show, Show::Band band, Size size, const Image* walls) {
  const Colour paper = show[{}];
  Image image(size.width, size.height, paper);
  const Canvas canvas = canvas_of(image);
  const Rect middle{0, (size.height - band.height) / 2, size.width, band.height};
  if (walls != nullptr) {
    const int width = walls->width();
    const int height = walls->height();
    for (int x = wrap((size.width - width) / 2, width) - width; x < size.width; x += width) {
      for (int away = 0; away < middle.y; away += height) {
        canvas.copy(*walls, {x, middle.y - height - away});
        canvas.copy(*walls, {x, middle.bottom() + away});
      }
    }
    canvas.tint(canvas.bounds(), paper, 45);
  }
  canvas.clipped(middle).copy(show, {(size.width - show.width()) / 2, middle.y - band.top});
  return image;
}

void paint_show(Canvas canvas, const Scene& scene, const Theme& theme, Accessibility accessibility) {
  canvas.fill(canvas.bounds(), theme.border_for(scene));
  const Show* show = theme.show_of(scene);
  if (show == nullptr) return;
  const Size size = theme.stage_of(scene.show);
  const Rect bounds = canvas.bounds();
  const Canvas stage = canvas.part(
      Rect{(bounds.width - size.width) / 2, (bounds.height - size.height) / 2, size.width, size.height}.clipped_to(
          bounds));
  Palette palette = theme.palette;
  palette['B'] = palette['D'] = theme.dot;

  for (const Prop& prop : show->props_at(scene.show_time)) {
    const Colour colour = theme.ink(prop.ink, accessibility);
    const Pixel snapped{floor_divide(prop.at.x, theme.snap) * theme.snap + theme.snap / 2, prop.at.y};
    using enum Prop::Kind;
    switch (prop.kind) {
      case text: theme.font->draw(stage, prop.at, text_of(prop, scene), colour, prop.align); break;
      case small_text: Font::named("small").draw(stage, prop.at, text_of(prop, scene), colour, prop.align); break;
      case heading: Font::named("big").draw_heading(stage, prop.at, prop.text, colour, prop.amount); break;
      case figure: paint_figure(stage, snapped, prop.figure, scene, theme, accessibility); break;
      case sprite: stage.stamp_centred(theme.art[prop.text], prop.at, palette); break;
      case energizer: stage.stamp_centred(theme.sprites.energizer, snapped, palette); break;
      case rule: stage.fill({prop.at.x, prop.at.y, prop.amount - prop.at.x, theme.thin_walls ? 2 : 1}, colour); break;
      case dots:
        for (Pixel at = prop.at; at.x <= prop.amount; at = at.moved(Direction::right, theme.cell))
          stage.stamp_centred(theme.sprites.dot, at, palette);
        break;
    }
  }
}

}  // namespace wakka
