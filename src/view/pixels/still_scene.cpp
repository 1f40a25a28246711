#include "view/pixels/still_scene.hpp"

#include "view/theme/theme.hpp"

namespace wakka {

Scene still_scene(const MazePlan& plan) {
  Scene scene{.theme = plan.thin_walls ? "trail" : "arcade", .maze = std::make_shared<Maze>(plan, true), .still = true};
  scene.food.refill(*scene.maze);
  const auto spot_of = [](Start start) {
    return centre_of(start.tile) + Spot{start.between ? spots_per_cell / 2 : 0, 0};
  };
  scene.cast.player() = {.look = plan.player ? Look::normal : Look::hidden,
                         .spot = spot_of(scene.maze->player_start())};
  for (std::size_t ghost = 0; ghost < plan.ghosts.size(); ++ghost) {
    const Start start = plan.ghosts[ghost];
    if (ghost < max_ghosts) {
      scene.cast.add({.role = Role::ghost,
                      .number = static_cast<std::uint8_t>(ghost),
                      .facing = Direction::down,
                      .spot = spot_of(start)});
    } else {
      scene.mark_cell(Mark::Shape::number, Ink::ghost1, start.tile, static_cast<int>(ghost) + 1);
    }
  }
  if (plan.fruit) scene.cast.add({.role = Role::fruit, .spot = spot_of(*plan.fruit)});
  plan.cells.for_each_tile([&](Tile tile) {
    const Cell& cell = plan.cells[tile];
    if (cell.slow || cell.no_up) scene.mark_cell(Mark::Shape::shade, cell.slow ? Ink::cool : Ink::ghost4, tile, 25);
    if (cell.ground == Ground::house) scene.mark_cell(Mark::Shape::shade, Ink::ghost2, tile, 12);
  });
  return scene;
}

Scene whole_maze_scene(Scene scene) {
  scene.still = true;
  scene.screen = whole_size(scene);
  return scene;
}

Size whole_size(const Scene& still) {
  const int cell = Theme::of(still).cell;
  return {still.maze->width() * cell + 8, still.maze->height() * cell + 8};
}

}  // namespace wakka
