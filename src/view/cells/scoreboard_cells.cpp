#include "view/cells/scoreboard_cells.hpp"

#include "core/message.hpp"
#include "view/cells/figures.hpp"
#include "view/cells/map_cells.hpp"
#include "view/cells/standings_cells.hpp"

namespace wakka::cells {
namespace {

constexpr int scores_width = 16;
constexpr int map_width = 23;
constexpr int least_beside_a_map = 56;

struct ScoreboardDrawing {
  CellBuffer& buffer;
  Rect area;
  const Scene& scene;
  Accessibility accessibility;
  const Theme& theme = Theme::of(scene);

  std::array<std::pair<std::string_view, std::int64_t>, 4> entries() const {
    const Scoreboard& board = scene.board;
    return {{{msgid("SCORE"), board.score},
             {msgid("BEST"), board.best()},
             {msgid("LEVEL"), board.level},
             {msgid("LIVES"), board.lives}}};
  }

  void name(Pixel pen, std::string_view word) const {
    const Ink ink = brightness(theme.border_for(scene)) > 128 ? Ink::faint : Ink::player;
    buffer.write(pen, tr(word), theme.ink(ink, accessibility));
  }

  void entry(Pixel pen, std::string_view word, Pixel to_value, std::int64_t value) const {
    name(pen, word);
    buffer.write(pen + to_value, concat(value), theme.ink(Ink::plain, accessibility));
  }

  /// The latest of them, as many as there is room for.
  void fruit_row(Pixel pen, Pixel to_value, int width) const {
    width -= to_value.x;
    if (!theme.fruits || width < 1) return;
    name(pen, msgid("FRUIT"));
    pen = pen + to_value;
    const std::span<const std::uint8_t> all = scene.board.fruits;
    for (const std::uint8_t fruit : all.last(std::min(all.size(), static_cast<std::size_t>((width + 1) / 2)))) {
      draw_fruit(buffer, pen, fruit, scene);
      pen = pen.moved(Direction::right, 2);
    }
  }

  Rect below_the_first_line() const { return {area.x, area.y + 1, area.width, area.height - 1}; }

  Rect as_the_theme_labels_it() const {
    for (const ScreenLabel& label : theme.labels) {
      const int column = label.anchor.x.value_or(0) / theme.cell;
      buffer.write({std::max(area.middle().x - 21, area.x) + column, area.y}, label.filled(scene.board),
                   theme.ink(label.ink, accessibility));
    }
    return below_the_first_line();
  }

  Rect above() const {
    Pixel pen{std::max(area.middle().x - 26, area.x), area.y};
    for (const auto& [word, value] : entries()) {
      if (pen.x + 8 > area.right()) break;
      entry(pen, word, {buffer.width_of(tr(word)) + 1, 0}, value);
      pen = pen.moved(Direction::right, buffer.width_of(tr(word)) + (word.starts_with('L') ? 6 : 10));
    }
    fruit_row(pen, {6, 0}, area.right() - pen.x);
    return below_the_first_line();
  }

  Rect beside() const {
    const int left = std::max(area.middle().x - (maze_size(scene).width + scores_width) / 2, area.x);
    Pixel pen{left, area.y + 1};
    for (const auto& [word, value] : entries()) {
      entry(pen, word, {0, 1}, value);
      pen = pen.moved(Direction::down, 3);
    }
    fruit_row(pen, {0, 1}, scores_width - 2);
    return {area.x + scores_width, area.y, area.width - scores_width, area.height};
  }

  Rect beside_with_a_map() const {
    const int width = std::min(maze_size(scene).width + 1, area.width - map_width);
    const int left = area.x + (area.width - map_width - width) / 2;
    Pixel pen{left + 1, area.y + 1};
    for (const auto& [word, value] : entries()) {
      entry(pen, word, {6, 0}, value);
      ++pen.y;
    }
    fruit_row(pen, {6, 0}, map_width - 2);
    draw_map(buffer, {pen.x, pen.y + 2, map_width - 2, area.bottom() - pen.y - 2}, scene, accessibility);
    return {left + map_width, area.y, width, area.height};
  }
};

}  // namespace

Rect draw_scoreboard(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility, Fit fit) {
  if (scene.standings) return draw_standings(buffer, area, *scene.standings, scene, accessibility);
  const ScoreboardDrawing drawing{buffer, area, scene, accessibility};
  if (drawing.theme.terminal_shows_labels) return drawing.as_the_theme_labels_it();
  const auto fits = [&](int width, int height, Fit how) {
    return lines_for_whole_maze(scene, {width, height}, how).has_value();
  };
  if (fits(area.width, area.height - 1, Fit::scroll)) return drawing.above();
  if (fits(area.width - scores_width, area.height, fit)) return drawing.beside();
  const bool has_a_map = fit == Fit::squeeze && !fits(area.width, area.height - 1, fit) && buffer.can_draw_blocks() &&
                         area.width >= map_width + least_beside_a_map && area.height >= 14;
  return has_a_map ? drawing.beside_with_a_map() : drawing.above();
}

}  // namespace wakka::cells
