#include "ui/layout/sheet.hpp"

#include "core/text.hpp"
#include "core/user_text.hpp"
#include "core/wrapping.hpp"
#include "maze/files/built_in.hpp"
#include "view/pixels/scene_painter.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

int rounded(double value) { return static_cast<int>(std::lround(value)); }

double point_on(const Viewport& viewport, bool for_touch) {
  const auto [shorter, longer] = std::minmax(viewport.size.width, viewport.size.height);
  const double least = for_touch ? viewport.density : std::clamp(shorter / 340.0, 0.5, viewport.density);
  return std::max(std::min(shorter / 680.0, longer / 900.0), least);
}

/// Whole pixels are sharper, where rounding does not change the size by much.
Lettering lettering_of(double unit, bool heavy = false) { return {unit < 1.75 ? unit : std::round(unit), heavy}; }

}  // namespace

Rect cut(Rect& area, Direction side, int length) {
  Rect strip = area;
  int& extent = is_horizontal(side) ? area.width : area.height;
  length = std::clamp(length, 0, std::max(extent, 0));
  extent -= length;
  (is_horizontal(side) ? strip.width : strip.height) = length;
  if (side == Direction::left) area.x += length;
  if (side == Direction::up) area.y += length;
  if (side == Direction::right) strip.x = area.right();
  if (side == Direction::down) strip.y = area.bottom();
  return strip;
}

Rect centred_in(Rect area, Size size) {
  return {area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2, size.width, size.height};
}

Rect grid_cell(Rect area, int columns, int rows, int number) {
  const Size cell{area.width / columns, area.height / std::max(rows, 1)};
  return {area.x + area.width % columns / 2 + number % columns * cell.width, area.y + number / columns * cell.height,
          cell.width, cell.height};
}

Rect shown_part(const Scene& scene) {
  const Theme& theme = Theme::of(scene);
  const Size size = picture_size(scene);
  if (const Show* show = theme.show_of(scene)) {
    const Show::Band band = show->band().value_or(Show::Band{0, size.height});
    return {0, band.top, size.width, band.height};
  }
  const int blank = scene.maze && !scene.still ? (size.width - scene.maze->width() * theme.cell) / 2 - theme.cell : 0;
  const int trim = std::clamp(blank, 0, theme.trim);
  return {trim, 0, size.width - 2 * trim, size.height};
}

double scale_to_fit(Rect part, Rect area) {
  return std::max(std::min(1.0 * area.width / part.width, 1.0 * area.height / part.height), 0.01);
}

Sheet::Sheet(const Page& shown, const Viewport& screen, const ViewState& view, const Measure& measurer)
    : page(shown),
      viewport(screen),
      measure(measurer),
      whole{0, 0, screen.size.width, screen.size.height},
      clip(whole),
      layout{.view = view},
      point_(point_on(screen, shown.for_touch())) {
  tiny = lettering_of(1.2 * point_);
  small = lettering_of(1.4 * point_);
  body = lettering_of(1.9 * point_);
  heading = lettering_of(2.5 * point_, true);
}

double Sheet::crisp(double scale) const {
  // On a phone every pixel of size counts, and its own pixels are too fine for uneven scaling to show.
  return viewport.scaling == Scaling::crisp && !page.for_touch() && scale >= 2 ? std::floor(scale) : scale;
}

void Sheet::box(Rect area, Colour colour, int corner, int opacity) {
  layout.elements.push_back({area, clip, Layout::Box{colour, corner, opacity}});
}

void Sheet::framed_box(Rect area, Colour colour, Colour edge) {
  const int line = rounded(1.5 * point_);
  box(area, edge, 2 * line);
  box(area.grown(-line), colour, line);
}

int Sheet::text(Rect area, std::string words, Lettering lettering, Colour colour, Align align) {
  if (words.empty()) return 0;
  int width = measure(words, lettering);
  // Other languages need more room than English, and smaller letters are better than fewer.
  for (const double least = 0.7 * lettering.unit; width > area.width && lettering.unit > least;
       width = measure(words, lettering))
    lettering.unit *= 0.94;
  if (width > area.width) {
    const std::string all = words;
    std::size_t kept =
        code_points(all).size() * static_cast<std::size_t>(std::max(area.width, 0)) / static_cast<std::size_t>(width);
    for (++kept; width > area.width && kept-- > 0; width = measure(words, lettering))
      words = concat(trim_end(first_characters(all, kept)), "..");
  }
  const Rect place{area.x + overhang(align, area.width - width), area.y + (area.height - lettering.height()) / 2, width,
                   lettering.height()};
  layout.elements.push_back({place, clip, Layout::Text{std::move(words), lettering, colour}});
  return width;
}

std::vector<std::string> Sheet::wrap(std::string_view words, Lettering lettering, int width) const {
  return wrap_text(words, [&](const std::string& line) { return measure(line, lettering) <= width; });
}

int Sheet::height_of(std::string_view words, Lettering lettering, int width) const {
  return static_cast<int>(wrap(words, lettering, width).size()) * lettering.height();
}

int Sheet::paragraph(Rect area, std::string_view words, Lettering lettering, Colour colour, Align align) {
  int height = 0;
  for (std::string& line : wrap(words, lettering, area.width)) {
    text({area.x, area.y + height, area.width, lettering.height()}, std::move(line), lettering, colour, align);
    height += lettering.height();
  }
  return height;
}

void Sheet::icon(Rect area, std::string_view name, Colour colour, int enlargement) {
  const int side = 9 * enlargement * rounded(2 * point_);
  layout.elements.push_back({centred_in(area, {side, side}), clip, Layout::Icon{name, colour}});
}

void Sheet::bar(Rect area, const Readout& readout) {
  const int total = readout.length();
  const auto x_of = [&](int amount) {
    return rounded(1.0 * std::min(amount, total) * area.width / std::max(total, 1));
  };
  int done = 0;
  for (const auto [length, ink] : readout.parts) {
    box({area.x + x_of(done), area.y, area.width - x_of(done), area.height},
        ink == Ink::faint ? chrome::raised : chrome::ink(ink, page));
    done += length;
  }
  if (readout.needle)
    box(Rect{area.x + x_of(*readout.needle), area.y, 0, area.height}.grown(area.height * 2 / 3), chrome::text);
}

void Sheet::stars(Rect area, int count) {
  for (int star = 0; star < most_stars; ++star)
    icon(grid_cell(area, most_stars, 1, star), "star",
         star < count ? chrome::accent : blend(chrome::raised, chrome::dim, 25));
}

Rect Sheet::board(Rect area, const Scene& scene, double scale, std::shared_ptr<const Scene> unchanging) {
  const Rect part = shown_part(scene);
  const Rect place =
      centred_in(area, {std::max(rounded(part.width * scale), 1), std::max(rounded(part.height * scale), 1)});
  layout.elements.push_back({place, clip, Layout::Picture{&scene, part, std::move(unchanging)}});
  return place;
}

void Sheet::offer_cells(Rect stage, const Scene& scene) {
  const Rect part = shown_part(scene);
  Hotspots& hotspots = layout.hotspots;
  hotspots.board = stage;
  hotspots.camera = camera_for(scene);
  hotspots.scale = 1.0 * layout.board.width / part.width;
  hotspots.left = layout.board.x - part.x * hotspots.scale;
  hotspots.top = layout.board.y - part.y * hotspots.scale;
}

void Sheet::wallpaper() {
  static const auto walls = [] {
    MazePlan plan = built_in_maze("classic")->plan();
    plan.colours = {.outline = rgb(0x121a48), .wall = rgb(0x090c22)};
    Scene scene = whole_maze_scene(still_scene(plan));
    scene.variant = "wallpaper";
    scene.cast = Cast({.look = Look::hidden});
    scene.food = {};
    scene.marks.clear();
    return std::make_shared<const Scene>(std::move(scene));
  }();
  const Rect part = shown_part(*walls).grown(-12);
  board(whole, *walls, std::ceil(std::max(1.0 * whole.width / part.width, 1.0 * whole.height / part.height)), walls);
}

Colour Sheet::hotspot(Rect area, Target target, std::string name, Colour colour) {
  const Rect visible = area.clipped_to(clip);
  const bool is_first = !layout.view.pointer || layout.hotspots.area_at(*layout.view.pointer) == nullptr;
  if (visible.width > 0) layout.hotspots.areas.push_back({area, visible, std::move(target), std::move(name)});
  if (!is_first || !layout.view.pointer || !visible.contains(*layout.view.pointer)) return colour;
  return blend(colour, chrome::edge, layout.view.pressed ? 60 : 22);
}

void Sheet::button(Rect area, const Button& button, bool icon_only) {
  const Colour usual = button.is_lit ? chrome::accent : (button.on ? chrome::raised : chrome::card);
  const bool works = button.command != Command::steer;
  const Colour colour = works ? hotspot(area, {.press = button.press()}, button.label, usual) : usual;
  const Colour ink = button.is_lit ? chrome::paper : (button.on ? chrome::accent : chrome::text);
  area = area.grown(-points(2));
  framed_box(area, colour, button.on ? chrome::accent : colour);
  if (icon_only) {
    icon(area, button.icon, ink);
  } else if (page.for_touch() && !button.icon.empty()) {
    text(cut(area, Direction::down, tiny.height() + points(3)), button.label, tiny, chrome::dim, Align::centre);
    cut(area, Direction::up, points(3));
    icon(area, button.icon, ink);
  } else if (button.key.empty()) {
    text(area, button.label, small, ink, Align::centre);
  } else {
    area = {area.x + points(7), area.y, area.width - points(12), area.height};
    const Lettering fitting = measure(button.key + "   " + button.label, small) <= area.width ? small : tiny;
    const int key_width = text(area, button.key, fitting, chrome::accent);
    cut(area, Direction::left, std::max(key_width + points(7), points(18)));
    text(area, button.label, fitting, ink);
  }
}

void Sheet::buttons(Rect area, std::span<const Button> all, int columns, bool icons_only) {
  const int rows = rows_for(static_cast<int>(all.size()), columns);
  int number = 0;
  for (const Button& each : all) button(grid_cell(area, columns, rows, number++), each, icons_only);
}

int Sheet::scroll(Rect area, int content_height) {
  const int range = std::max(content_height - area.height, 0);
  layout.view.scroll = std::clamp(layout.view.scroll, 0, range);
  if (range > 0) {
    layout.scrolling = area;
    const int length = std::max(rounded(1.0 * area.height * area.height / content_height), points(16));
    box({area.right(), area.y + rounded(1.0 * (area.height - length) * layout.view.scroll / range), points(3), length},
        chrome::dim);
  }
  clip = area;
  return area.y - layout.view.scroll;
}

}  // namespace wakka
