#include "view/pixels/backdrop.hpp"

#include "core/random.hpp"
#include "view/pixels/tile_set.hpp"

namespace wakka {
namespace {

Rect cell_rect(Tile tile, const Theme& theme) {
  const int overhang = backdrop_overhang(theme);
  return {overhang + tile.x * theme.cell, overhang + tile.y * theme.cell, theme.cell, theme.cell};
}

void draw_door(Canvas canvas, const Maze& maze, Tile tile, const Theme& theme) {
  const Rect cell = cell_rect(tile, theme);
  const Directions ways = maze.ghost_exits(tile);
  const auto is_way_through = [&](Direction way) {
    return ways.has(way) && maze[maze.neighbour(tile, way)].ground != Ground::door;
  };
  const bool upright = (is_way_through(Direction::left) || is_way_through(Direction::right)) &&
                       !(is_way_through(Direction::up) || is_way_through(Direction::down));
  const int thickness = theme.wall_inset > 1 ? 2 : 1;
  const Pixel middle = cell.middle();
  canvas.fill(
      upright ? Rect{middle.x - 1, cell.y, thickness, cell.height} : Rect{cell.x, middle.y, cell.width, thickness},
      theme.door);
}

void draw_thin_walls(Canvas canvas, const Maze& maze, const Theme& theme, const Palette& palette) {
  maze.for_each_tile([&](Tile tile) {
    if (maze.solid(tile)) canvas.fill(cell_rect(tile, theme), palette['W']);
  });
  maze.for_each_tile([&](Tile tile) {
    const Rect cell = cell_rect(tile, theme);
    for (const Direction side : all_directions) {
      if (maze.solid(tile) || maze.ghost_exits(tile).has(side)) continue;
      const int x = side == Direction::right ? cell.right() : cell.x;
      const int y = side == Direction::down ? cell.bottom() : cell.y;
      canvas.fill(Rect{x, y, is_horizontal(side) ? 0 : cell.width, is_horizontal(side) ? cell.height : 0}.grown(1),
                  palette['O']);
    }
  });
}

}  // namespace

Image draw_backdrop(const Maze& maze, const Theme& theme, bool walls_lit) {
  const int overhang = backdrop_overhang(theme);
  Image image(maze.width() * theme.cell + 2 * overhang, maze.height() * theme.cell + 2 * overhang, theme.floor);
  const Canvas canvas = canvas_of(image);
  const Palette palette = theme.maze_palette(maze, walls_lit);
  if (theme.thin_walls) draw_thin_walls(canvas, maze, theme, palette);
  TileSet tiles(theme.cell, theme.wall_inset);
  maze.for_each_tile([&](Tile tile) {
    if (maze.solid(tile) && !theme.thin_walls)
      canvas.stamp(tiles.wall(maze, tile), cell_rect(tile, theme).corner(), palette);
    if (maze[tile].ground == Ground::door && !maze.solid(tile)) draw_door(canvas, maze, tile, theme);
  });
  return image;
}

void draw_garbage(Image& backdrop, const Maze& maze, const Theme& theme, int first_column) {
  const Canvas canvas = canvas_of(backdrop);
  Random random(256);
  maze.for_each_tile([&](Tile tile) {
    if (tile.x < first_column) return;
    const Rect cell = cell_rect(tile, theme);
    // Programs learn from this picture, so it keeps to the inks up to `cool`, however many there are.
    const Colour colour = theme.inks[static_cast<std::size_t>(random.below(static_cast<int>(Ink::cool) + 1))];
    const Bitmap& glyph = theme.font->glyph(static_cast<char32_t>(random.between('!', 'Z')));
    canvas.fill(cell, maze.solid(tile) ? blend(colour, theme.floor, 35) : theme.floor);
    if (maze[tile].food != Food::none) return;
    if (maze.solid(tile)) {
      canvas.stencil(glyph, cell.corner(), theme.floor);
    } else if (random.percent(62)) {
      const Canvas scrap =
          canvas.clipped({cell.x, cell.y, cell.width, random.percent(70) ? cell.height : random.between(2, 5)});
      scrap.stencil(glyph, cell.corner(), blend(colour, theme.floor, random.between(25, 70)));
    }
  });
}

}  // namespace wakka
