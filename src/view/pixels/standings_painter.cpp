#include "view/pixels/standings_painter.hpp"

#include "core/message.hpp"
#include "core/unicode.hpp"

namespace wakka {
namespace {

/// Words on a patch of a player's colour. Returns its width.
int paint_chip(Canvas canvas, Pixel corner, std::string_view words, Colour colour, Colour ink) {
  const Font& font = Font::named("small");
  const int width = font.width_of(words) + 2;
  canvas.fill({corner.x, corner.y, width, 9}, colour);
  font.draw(canvas, corner + Pixel{1, 1}, words, ink);
  return width;
}

void paint_crown(Canvas canvas, Pixel corner, Colour colour) {
  canvas.fill({corner.x, corner.y + 4, 7, 3}, colour);
  for (const int point : {0, 3, 6}) canvas.fill({corner.x + point, corner.y + (point == 3 ? 0 : 1), 1, 4}, colour);
  for (const int shoulder : {1, 2, 4, 5}) canvas.plot(corner.x + shoulder, corner.y + 3, colour);
}

struct Band {
  Canvas canvas;
  const Standings& standings;
  const Theme& theme;
  Accessibility accessibility;

  Colour ink(Ink which) const { return theme.ink(which, accessibility); }

  /// Returns its width.
  int score(Rect column, std::int64_t points, Align align) const {
    const std::string digits = concat(points);
    const Font& font = Font::named(Font::named("big").width_of(digits) <= column.width ? "big" : "small");
    font.draw(canvas, {column.x + overhang(align, column.width), 11}, digits, ink(Ink::plain), align);
    return font.width_of(digits);
  }

  void player(Rect column, std::size_t number) const {
    const Standings::Player& shown = standings.players[number];
    const Colour colour = ink(player_ink(number));
    const bool is_lit = standings.is_versus() || shown.runs;
    const Colour unlit = blend(theme.floor, colour, 22);
    const Font& font = Font::named("small");
    std::u32string name = code_points(shown.name);
    while (name.size() > 1 && font.width_of(to_utf8(name)) + 2 > column.width + 2) name.pop_back();
    const int x =
        column.x + 3 +
        paint_chip(canvas, {column.x, 1}, to_utf8(name), is_lit ? colour : unlit, is_lit ? theme.floor : colour);
    const auto fits = [&](const Standings::Player& any) {
      return font.width_of(any.name + any.detail) + 5 <= column.width;
    };
    if (std::ranges::all_of(standings.players, fits))
      font.draw(canvas, {x, 2}, shown.detail, is_lit ? colour : ink(Ink::faint));
    const bool wears_the_crown = shown.leads && standings.is_versus();
    const int width = score({column.x, 0, column.width - (wears_the_crown ? 8 : 0), 0}, shown.score, Align::left);
    if (wears_the_crown) paint_crown(canvas, {column.x + width + 1, 11}, colour);
    if (!is_lit) return;
    const std::int64_t done = standings.is_versus()
                                  ? std::min(shown.score, standings.target) * column.width / standings.target
                                  : column.width;
    canvas.fill({column.x, 20, column.width, 2}, unlit);
    canvas.fill({column.x, 20, static_cast<int>(done), 2}, colour);
  }
};

}  // namespace

void paint_standings(Canvas canvas, const Scene& scene, Accessibility accessibility) {
  constexpr int gap = 4;
  if (!scene.standings) return;
  const Standings& standings = *scene.standings;
  const Theme& theme = Theme::of(scene);
  const Band band{canvas, standings, theme, accessibility};
  const Rect screen = canvas.bounds();
  const int width = std::min(screen.width - 2 * theme.trim, 320) - gap;
  // Between two who take turns stands the high score, if there is room.
  const bool shows_best = !standings.is_versus() && width >= 176;
  const int columns = static_cast<int>(standings.players.size()) + (shows_best ? 1 : 0);
  const int pitch = (width + gap) / columns;
  const int left = (screen.width - columns * pitch + gap) / 2;
  const auto column = [&](int number) { return Rect{left + number * pitch, 0, pitch - gap, standings_height}; };
  if (theme.label_paper) canvas.fill({left - 2, 0, columns * pitch, standings_height - 1}, *theme.label_paper);

  std::int64_t best = scene.board.high_score;
  for (std::size_t player = 0; player < standings.players.size(); ++player) {
    band.player(column(static_cast<int>(player) * (shows_best ? 2 : 1)), player);
    best = std::max(best, standings.players[player].score);
  }
  const Font& font = Font::named("small");
  if (shows_best) {
    font.draw(canvas, {column(1).middle().x, 2}, tr("BEST"), band.ink(Ink::faint), Align::centre);
    band.score(column(1), best, Align::centre);
  }
  font.draw(canvas, {screen.width / 2, screen.height - 11}, standings.footer, band.ink(Ink::plain), Align::centre);
}

void paint_tags(Canvas pane, const Camera& camera, const Scene& scene, Accessibility accessibility) {
  const Theme& theme = Theme::of(scene);
  const bool is_small = theme.sprites.ghost.front().height() < 12;
  const int above = theme.sprites.ghost.front().height() / 2 + 9;
  for (const Figure& figure : scene.cast.all()) {
    const std::optional<std::size_t> player = scene.player_of(figure);
    const bool is_a_players = player && scene.standings;
    if (is_a_players ? figure.look == Look::hidden : figure.badge == 0 || figure.look != Look::normal) continue;
    const Pixel at = camera.pixel_at(figure.spot);
    const int top = at.y - above >= pane.bounds().y ? at.y - above : at.y + above - 9;
    const std::string tag = concat(is_a_players ? scene.standings->tag_of(*player) : figure.badge);
    const Colour colour =
        is_a_players ? theme.ink(player_ink(*player), accessibility) : theme.body_colour(figure, scene, accessibility);
    // Over a figure as small as itself, a patch of colour would look like part of it.
    paint_chip(pane, {at.x - 4, top}, tag, is_small ? theme.floor : colour, is_small ? colour : theme.floor);
  }
}

void paint_news(Canvas canvas, Rect maze, std::span<const Camera> panes, const Scene& scene,
                Accessibility accessibility) {
  constexpr int line_height = 11;
  if (!scene.standings || scene.standings->news.empty()) return;
  const std::vector<Standings::Line>& news = scene.standings->news;
  const Theme& theme = Theme::of(scene);
  const bool is_long = Font::named("big").width_of(news.front().text) + 18 > canvas.bounds().width;
  const Font& font = Font::named(is_long ? "small" : "big");
  const Size size{font.width_of(news.front().text) + 14, line_height * static_cast<int>(news.size()) + 8};
  const auto box_at = [&](int sixths) {
    return Rect{maze.middle().x - size.width / 2, maze.y + maze.height * sixths / 6 - size.height / 2, size.width,
                size.height};
  };
  const std::vector<Spot> places = scene.places_to_follow();
  const Rect box = std::ranges::min({box_at(1), box_at(5), box_at(3)}, {}, [&](Rect tried) {
    return std::ranges::count_if(places, [&](Spot place) {
      return std::ranges::any_of(panes, [&](const Camera& pane) {
        return pane.field.contains(pane.pixel_at(place)) && tried.grown(14).contains(pane.pixel_at(place));
      });
    });
  });
  canvas.fill(box.grown(2), theme.floor);
  canvas.outline(box, theme.ink(news.front().ink, accessibility));
  Pixel pen{box.middle().x, box.y + 6};
  for (const auto& [text, ink] : news) {
    font.draw(canvas, pen, text, theme.ink(ink, accessibility), Align::centre);
    pen = pen.moved(Direction::down, line_height);
  }
}

}  // namespace wakka
