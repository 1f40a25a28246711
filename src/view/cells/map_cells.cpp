#include "view/cells/map_cells.hpp"

namespace wakka::cells {

void draw_map(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility) {
  const Maze& maze = *scene.maze;
  const Theme& theme = Theme::of(scene);
  // A maze's own colours would be too much alike at this size.
  constexpr Colour wall = rgb(0x000087);
  constexpr Colour dot = rgb(0x875f00);
  constexpr Colour energizer = rgb(0xffffff);
  const int width = std::clamp(2 * area.height * maze.width() / maze.height(), 1, std::min(area.width, maze.width()));
  Image map(width, std::max(maze.height() * width / maze.width(), 1), wall);

  // Several cells share a pixel, so what matters most is drawn last.
  const auto plot = [&](Tile tile, Colour colour) {
    if (maze.contains(tile)) map[{tile.x * map.width() / maze.width(), tile.y * map.height() / maze.height()}] = colour;
  };
  maze.for_each_tile([&](Tile tile) {
    if (!maze.solid(tile)) plot(tile, Colour{});
  });
  for (const Food food : {Food::dot, Food::energizer}) {
    scene.food.for_each([&](std::size_t number) {
      const Tile tile = maze.food_tiles()[number];
      if (maze[tile].food == food) plot(tile, food == Food::dot ? dot : energizer);
    });
  }
  const auto plot_figure = [&](const Figure& figure) {
    if (figure.look != Look::hidden && figure.look != Look::eyes)
      plot(tile_under(figure.spot), theme.body_colour(figure, scene, accessibility));
  };
  scene.for_each_ghost_from_below(plot_figure);
  plot_figure(scene.cast.player());

  const Glyph* const under = buffer.at(area.corner());
  const Colour paper = under == nullptr ? theme.floor : under->paper;
  buffer.draw_half_blocks(area.corner() + Pixel{(area.width - width) / 2, (area.height - (map.height() + 1) / 2) / 2},
                          map, paper);
}

}  // namespace wakka::cells
