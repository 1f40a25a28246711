#include <numeric>

#include "core/text.hpp"
#include "view/pixels/widgets.hpp"

namespace wakka {
namespace {

constexpr int status_height = 11;
constexpr int hint_gap = 9;
constexpr int progress_height = 9;
constexpr int panel_line_height = 9;

int hint_height_on(const Page& page) { return page.for_touch ? 18 : 11; }

/// Where each hint goes when they are set in centred lines of this width.
std::vector<Rect> flow_hints(const Page& page, int width) {
  const Font& font = Font::named("small");
  const int hint_height = hint_height_on(page);
  std::vector<Rect> places;
  Pixel pen;
  const auto centre_the_line = [&] {
    for (Rect& place : places) place.x += place.y == pen.y ? (width - pen.x) / 2 : 0;
  };
  for (const Hint& hint : page.hints) {
    const int length = font.width_of(key_label(hint.key) + hint.label) + 3 + hint_gap;
    if (pen.x > 0 && pen.x + length > width + hint_gap / 2) {
      centre_the_line();
      pen = {0, pen.y + hint_height};
    }
    places.push_back({pen.x, pen.y, length, hint_height});
    pen = pen.moved(Direction::right, length);
  }
  centre_the_line();
  return places;
}

void paint_bar(Canvas canvas, Rect area, const Readout& readout, const Page& page) {
  int total = 0;
  for (const Readout::Part& part : readout.parts) total += part.length;
  total = std::max(total, 1);
  int done = 0;
  for (const Readout::Part& part : readout.parts) {
    const int x = done * area.width / total;
    canvas.fill({area.x + x, area.y, area.width - x, area.height},
                part.ink == Ink::faint ? chrome::raised : chrome::ink(part.ink, page));
    done += part.length;
  }
  if (readout.needle)
    canvas.fill({area.x + std::min(*readout.needle, total) * area.width / total - 1, area.y - 1, 2, area.height + 2},
                chrome::text);
}

}  // namespace

int footer_height(const Page& page, int width) {
  const std::vector<Rect> places = flow_hints(page, width);
  return (places.empty() ? hint_height_on(page) : places.back().bottom()) + 1 +
         (page.status.empty() ? 0 : status_height) + (page.progress_permille ? progress_height : 0);
}

void paint_footer(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots) {
  const Font& font = Font::named("small");
  canvas.fill(area, chrome::paper);
  int y = area.y;
  if (page.progress_permille) {
    hotspots.progress = {6, y, area.width - 12, progress_height};
    const Readout bar{.parts = {{*page.progress_permille, Ink::cool}, {1000 - *page.progress_permille, Ink::faint}},
                      .needle = page.progress_permille};
    paint_bar(canvas, {6, y + 3, area.width - 12, 4}, bar, page);
    y += progress_height;
  }
  if (!page.status.empty()) {
    font.draw(canvas, {std::max(area.middle().x - font.width_of(page.status) / 2, 2), y + 2}, page.status,
              chrome::text);
    y += status_height;
  }
  auto hint = page.hints.begin();
  for (Rect place : flow_hints(page, area.width)) {
    place.y += y;
    const std::string key = key_label(hint->key);
    const Pixel pen{place.x + hint_gap / 2, place.middle().y - 3};
    if (page.for_touch) canvas.fill(place.grown(-1), chrome::raised);
    font.draw(canvas, pen, key, chrome::accent);
    font.draw(canvas, pen.moved(Direction::right, font.width_of(key) + 3), hint->label, chrome::dim);
    hotspots.areas.push_back({place, {.key = hint->key}});
    ++hint;
  }
}

void paint_panel(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots) {
  if (page.panel.empty()) return;
  const Font& font = Font::named("small");
  canvas = canvas.clipped(area);
  canvas.fill(area, chrome::paper);
  const int columns = area.width > 3 * panel_width / 2 ? 2 : 1;
  const int width = area.width / columns - 8;
  Pixel pen = area.corner() + Pixel{4, 3};
  const auto take = [&](int height) {
    if (pen.y + height > area.bottom()) pen = {pen.x + width + 8, area.y + 3};
    const Rect place{pen.x, pen.y, width, height};
    pen = pen.moved(Direction::down, height);
    return place;
  };
  const int room = (area.height - 12) / panel_line_height * columns;
  const std::vector<PanelLine> lines = fit_panel(page.panel, width / font.advance(), room);
  const int keyed = std::max(
      static_cast<int>(std::ranges::count_if(lines, [](const PanelLine& line) { return !line.key.empty(); })), 1);
  const int padding =
      page.for_touch ? std::clamp((room - 4 - static_cast<int>(lines.size())) * panel_line_height / keyed, 0, 14) : 0;
  for (const auto& [readout, key, wraps] : lines) {
    const Colour colour = chrome::ink(readout.ink, page);
    const Rect whole = take(
        readout.label.empty() ? 4 : panel_line_height + (readout.parts.empty() ? 0 : 5) + (key.empty() ? 0 : padding));
    const Rect place{whole.x, whole.y + (key.empty() ? 0 : padding / 2), whole.width, whole.height};
    if (!key.empty() && padding > 2)
      canvas.fill({whole.x - 2, whole.y, whole.width + 4, whole.height - 1}, chrome::raised);
    font.draw(canvas, place.corner(), readout.label, colour);
    font.draw(canvas, {place.right(), place.y}, readout.value, chrome::text, Align::right);
    paint_bar(canvas, {place.x, place.y + panel_line_height, width, 3}, readout, page);
    if (!key.empty()) hotspots.areas.push_back({whole, {.key = key}});
  }
}

void paint_toast(Canvas canvas, Rect area, std::string_view text) {
  const Font& font = Font::named("small");
  const std::vector<std::string> lines = wrap_words(text, (std::min(area.width, 320) - 20) / font.advance());
  if (lines.empty()) return;
  const int width = font.width_of(std::ranges::max(lines, {}, &std::string::size)) + 12;
  const int height = static_cast<int>(lines.size()) * 10 + 7;
  const Rect box{area.middle().x - width / 2, area.bottom() - height - 4, width, height};
  canvas.fill(box, chrome::raised);
  canvas.outline(box, chrome::edge);
  int y = box.y + 4;
  for (const std::string& line : lines) {
    font.draw(canvas, {box.middle().x, y}, line, chrome::text, Align::centre);
    y += 10;
  }
}

}  // namespace wakka
