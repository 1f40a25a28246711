// What there is to see of the pocket game, and its overlays.

#include "core/text.hpp"
#include "games/pocket/rules.hpp"

namespace wakka::pocket {
namespace {

constexpr std::array<Size, 4> screens{{{}, {128, 128}, {176, 220}, {240, 320}}};

Figure figure_of(const Mover& mover, Role role, std::size_t number = 0) {
  return {.role = role,
          .number = static_cast<std::uint8_t>(number),
          .facing = mover.heading,
          .heading = mover.heading,
          .spot = mover.spot(),
          .tile = mover.tile};
}

std::uint8_t fruit_of(int level) { return static_cast<std::uint8_t>((level - 1) % 5); }

/// Puts a figure `percent` of the way through its last step, unless that was a jump through a tunnel.
void interpolate(Figure& figure, const Mover& mover, int percent) {
  const Spot step = figure.spot - mover.last_spot;
  if (squared_distance(step, Spot{}) <= spots_per_cell * spots_per_cell)
    figure.spot = mover.last_spot + Spot{step.x * percent / 100, step.y * percent / 100};
}

}  // namespace

Cast Rules::cast(const State& state) const {
  Cast cast(figure_of(state.player, Role::player));
  for (std::size_t number = 0; number < board(state).routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    Figure figure = figure_of(ghost.mover, Role::ghost, number);
    figure.edible = ghost.scared;
    figure.indoors = maze(state)->contains(figure.tile) && board(state).routes.indoors(figure.tile);
    figure.look = ghost.scared ? state.round.fright_look(warning_ticks) : Look::normal;
    if (is_eyes(ghost.mode)) figure.look = Look::eyes;
    cast.add(figure);
  }
  if (state.fruit.present) cast.add(figure_of(state.fruit.mover, Role::fruit, fruit_of(state.round.level)));
  return cast;
}

void Rules::describe(const State& state, Micros elapsed, Scene& scene) const {
  const int percent = static_cast<int>(std::min<std::int64_t>(elapsed * 100 / duration(state), 100));
  interpolate(scene.cast.player(), state.player, percent);
  for (Figure& ghost : scene.cast.ghosts()) interpolate(ghost, state.ghosts[ghost.number].mover, percent);
  if (state.fruit.present) interpolate(scene.cast.all().back(), state.fruit.mover, percent);
  if (screen_ > 0) scene.screen = screens[static_cast<std::size_t>(screen_)];
  scene.board.fruits = {fruit_of(state.round.level)};
  state.round.describe(round_rules_, warning_ticks, scene);
}

void Rules::study(const State& state, Layers shown, Scene& scene) const {
  const Board& now = board(state);
  if (shown.has(crumbs_layer) && !now.crumbs.empty()) {
    const Distances& crumbs = now.crumbs.back();
    now.maze->for_each_tile([&](Tile tile) {
      // Two digits fill a tile, so from ten on every number would touch the next.
      if (!crumbs.reaches(tile) || (crumbs[tile] > 9 && crumbs[tile] % 2 == 1)) return;
      scene.mark_cell(Mark::Shape::number, Ink::plain, tile, crumbs[tile] % 100);
    });
  }
  if (!shown.has(ways_layer)) return;
  for (std::size_t number = 0; number < now.routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    std::vector<std::string_view> names;
    for (const Direction way : all_directions) {
      if (ghost.mode != GhostMode::roaming || !ways_open_to(ghost, now, state.player.tile).has(way)) continue;
      scene.mark_way(ghost_ink(number), ghost.mover.tile, way);
      names.push_back(name_of(way));
    }
    const std::string_view otherwise = is_eyes(ghost.mode) ? "goes home" : "in the house";
    scene.readouts.push_back({std::string(info.ghost_names[number]),
                              names.empty() ? std::string(otherwise) : join(names, " "), ghost_ink(number)});
  }
  scene.readouts.push_back(gauge("Blue time", state.round.fright_ticks, blue_ticks(state.round.level), Ink::cool));
}

}  // namespace wakka::pocket
