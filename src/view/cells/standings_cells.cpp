#include "view/cells/standings_cells.hpp"

#include "core/message.hpp"
#include "view/cells/maze_cells.hpp"

namespace wakka::cells {
namespace {

constexpr int side_width = 20;

struct StandingsDrawing {
  CellBuffer& buffer;
  const Standings& standings;
  const Theme& theme;
  Accessibility accessibility;

  Colour ink(Ink which) const { return theme.ink(which, accessibility); }

  /// Words on a patch of colour. Returns the place after them.
  Pixel chip(Pixel pen, const std::string& words, Ink colour) const {
    buffer.fill({pen.x, pen.y, buffer.width_of(words), 1}, ink(colour), true);
    buffer.write(pen, words, theme.floor);
    return pen.moved(Direction::right, buffer.width_of(words));
  }

  /// An arrow marks the runner, and in versus a star the leader.
  Pixel name_and_score(Pixel pen, std::size_t number) const {
    const Standings::Player& player = standings.players[number];
    if (player.runs) buffer.put(pen, buffer.either(U'►', '>'), ink(Ink::plain));
    pen = chip(pen.moved(Direction::right), player.name, player_ink(number));
    const std::string score = concat(' ', player.score, player.leads && standings.is_versus() ? "*" : "");
    buffer.write(pen, score, ink(Ink::plain));
    return pen.moved(Direction::right, buffer.width_of(score) + 1);
  }

  void bar(Pixel pen, std::size_t number) const {
    constexpr int length = side_width - 3;
    const std::int64_t done = standings.players[number].score * length / standings.target;
    for (int at = 0; at < length; ++at) {
      buffer.put(pen.moved(Direction::right, 1 + at), at < done ? buffer.either(U'━', '=') : buffer.either(U'─', '-'),
                 ink(at < done ? player_ink(number) : Ink::faint));
    }
  }

  void beside(Pixel pen, std::int64_t high_score) const {
    for (std::size_t number = 0; number < standings.players.size(); ++number) {
      const Standings::Player& player = standings.players[number];
      const int after = name_and_score(pen, number).x;
      if (standings.is_versus()) bar(pen + Pixel{0, 1}, number);
      const bool fits = after + buffer.width_of(player.detail) <= pen.x + side_width - 2;
      if (fits) buffer.write(pen + Pixel{side_width - 2, 0}, player.detail, ink(Ink::plain), Align::right);
      high_score = std::max(high_score, player.score);
      pen = pen.moved(Direction::down, standings.is_versus() && standings.players.size() < 4 ? 3 : 2);
    }
    pen = pen.moved(Direction::right);
    for (const std::string& line :
         buffer.wrap(standings.is_versus() ? standings.footer : tr("BEST {0}", high_score), side_width - 3)) {
      buffer.write(pen, line, ink(Ink::plain));
      ++pen.y;
    }
    for (const auto& [text, colour] : standings.news) {
      ++pen.y;
      chip(pen, concat(' ', text, ' '), colour);
    }
  }

  /// News takes the place of the scores.
  void above(Pixel pen) const {
    for (const auto& [text, colour] : standings.news) pen = chip(pen, concat(' ', text, ' '), colour);
    if (!standings.news.empty()) return;
    for (std::size_t number = 0; number < standings.players.size(); ++number) pen = name_and_score(pen, number);
    buffer.write(pen, standings.footer, ink(Ink::plain));
  }
};

}  // namespace

Rect draw_standings(CellBuffer& buffer, Rect area, const Standings& standings, const Scene& scene,
                    Accessibility accessibility) {
  const StandingsDrawing drawing{buffer, standings, Theme::of(scene), accessibility};
  const Size maze = maze_size(scene);
  if (std::min(maze.width, 58) + side_width > area.width) {
    drawing.above(area.corner());
    return {area.x, area.y + 1, area.width, area.height - 1};
  }
  const int zoom = 2 * maze.width + side_width <= area.width && 2 * maze.height <= area.height ? 2 : 1;
  const int spare = std::max(area.width - side_width - zoom * maze.width - 1, 0) / 2;
  drawing.beside({area.x + spare, area.y + std::max((area.height - zoom * maze.height) / 2, 0) + 1},
                 scene.board.high_score);
  return {area.x + spare + side_width, area.y, area.width - side_width - 2 * spare, area.height};
}

}  // namespace wakka::cells
