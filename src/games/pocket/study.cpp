// The overlays of the pocket game, and its ghosts in words.
#include "core/message.hpp"
#include "games/pocket/rules.hpp"
#include "maze/formats/formats.hpp"

namespace wakka::pocket {
namespace {

void mark_crumbs(const Board& board, Scene& scene) {
  const Distances& crumbs = board.crumbs.back();
  board.maze->for_each_tile([&](Tile tile) {
    // Two digits fill a tile, so from ten on every number would touch the next.
    if (!crumbs.reaches(tile) || (crumbs[tile] > 9 && crumbs[tile] % 2 == 1)) return;
    scene.mark_cell(Mark::Shape::number, Ink::plain, tile, crumbs[tile] % 100);
  });
}

void mark_ways(const State& state, const Board& board, const HouseRules& house, Scene& scene) {
  for (std::size_t number = 0; number < board.routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    std::vector<std::string> names;
    for (const Direction way : all_directions) {
      if (ghost.mode != GhostMode::roaming || !ways_open_to(ghost, board, state.player.tile).has(way)) continue;
      scene.mark_way(ghost_ink(number), ghost.mover.tile, way);
      names.push_back(tr(name_of(way)));
    }
    const std::string otherwise = is_eyes(ghost.mode) ? tr("goes home") : tr("in the house");
    scene.readouts.push_back({std::string(Rules::info.ghost_names[number]),
                              names.empty() ? otherwise : join(names, " "), ghost_ink(number)});
  }
  scene.readouts.push_back(
      timer(tr("Blue time"), state.round.fright_ticks, blue_ticks(state.round.level, house), stride_time, Ink::cool));
}

void mark_tiles(const Maze& maze, Tile player, Scene& scene) {
  constexpr int reach = 4;
  maze.for_each_tile([&](Tile tile) {
    // Every second tile, since two digits fill one.
    if (squared_distance(tile, player) > reach * reach || (tile.x + tile.y) % 2 == 1) return;
    const int number = pocket_tile_number(maze.plan(), tile);
    scene.mark_cell(Mark::Shape::number, number > last_open_pocket_tile ? Ink::plain : Ink::good, tile, number);
  });
  const MazeColours& colours = maze.plan().colours;
  for (const auto& [name, colour] : {std::pair{tr("Dot colour"), colours.dot},
                                     {tr("Outline"), colours.outline},
                                     {tr("Wall colour"), colours.wall}}) {
    if (colour) scene.readouts.push_back({name, to_text(*colour)});
  }
}

Readout steps_of(const Mover& mover, std::string_view name, Ink ink) {
  Readout line{.label = std::string(name), .ink = ink, .needle = tile_pixels - mover.pixels_to_go};
  std::vector<int> steps;
  for (const int step : gait_steps[static_cast<std::size_t>(mover.gait)]) {
    if (step == 0) break;
    line.parts.push_back({step, steps.size() % 2 == 0 ? ink : Ink::plain});
    steps.push_back(step);
  }
  line.value = join(steps, "+");
  return line;
}

}  // namespace

void Rules::study(const State& state, Layers shown, Scene& scene) const {
  const Board& now = board(state);
  if (shown.has(crumbs_layer) && !now.crumbs.empty()) mark_crumbs(now, scene);
  if (shown.has(tiles_layer)) mark_tiles(*now.maze, state.player.tile, scene);
  if (shown.has(ways_layer)) mark_ways(state, now, house_, scene);
  if (!shown.has(steps_layer)) return;
  scene.readouts.push_back(steps_of(state.player, tr("You"), Ink::player));
  for (std::size_t number = 0; number < now.routes.count(); ++number)
    scene.readouts.push_back(steps_of(state.ghosts[number].mover, info.ghost_names[number], ghost_ink(number)));
}

Explanation Rules::explain(const State& state, std::size_t number) {
  const std::string turning =
      tr("It picks at random, but never goes back, and takes no turn that leads away from you.");
  const Ghost& ghost = state.ghosts[number];
  if (is_eyes(ghost.mode))
    return {{msgid("{0} is going home."), msgid("{0} was going home.")},
            tr("Its eyes follow the bread crumbs, always to a lower number.")};
  if (ghost.mode == GhostMode::waiting)
    return {{msgid("{0} is still waiting where it starts."), msgid("{0} was still waiting where it starts.")}, turning};
  if (ghost.mode == GhostMode::leaving)
    return {{msgid("{0} is leaving the house."), msgid("{0} was leaving the house.")}, turning};
  if (ghost.scared)
    return {{msgid("{0} is scared."), msgid("{0} was scared.")},
            tr("It picks at random, but never goes back, and takes no turn that leads towards you.")};
  if (squared_distance(ghost.mover.tile, state.player.tile) > 4)
    return {{msgid("{0} is wandering, but never turning away from you."),
             msgid("{0} was wandering, but never turning away from you.")},
            turning};
  if (ghost.mover.heading == state.player.heading)
    return {{msgid("{0} is on your tail, and may not turn away from you."),
             msgid("{0} was on your tail, and may not turn away from you.")},
            turning};
  if (ghost.mover.heading == opposite(state.player.heading))
    return {{msgid("{0} is coming head on, and may not turn back."),
             msgid("{0} was coming head on, and may not turn back.")},
            turning};
  return {{msgid("{0} is coming at you from the side, and may not turn away."),
           msgid("{0} was coming at you from the side, and may not turn away.")},
          turning};
}

}  // namespace wakka::pocket
