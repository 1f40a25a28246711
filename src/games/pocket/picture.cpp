// What there is to see of the pocket game.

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

/// The corners of the smallest rectangle around the house floor.
std::pair<Spot, Spot> house_of(const Maze& maze) {
  Tile first{maze.width(), maze.height()};
  Tile last{-1, -1};
  maze.for_each_tile([&](Tile tile) {
    if (maze[tile].ground != Ground::house) return;
    first = {std::min(first.x, tile.x), std::min(first.y, tile.y)};
    last = {std::max(last.x, tile.x), std::max(last.y, tile.y)};
  });
  return {centre_of(first), centre_of(last)};
}

}  // namespace

std::string_view intermission_after(int level) {
  constexpr std::array<std::string_view, 3> acts{"act-1", "act-2", "act-3"};
  if (maze_for(level + 1) == maze_for(level)) return "";
  return acts[static_cast<std::size_t>(std::min(maze_for(level), 2))];
}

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

/// Ghosts are two tiles wide, and the rules start them closer than that. So they wait side by side in the house, and
/// each slides to its true place just before it sets off.
void Rules::present(const State& state, Scene& scene) const {
  constexpr int sliding_ticks = 6;
  constexpr int ghost_width = 2 * spots_per_cell;
  const Board& now = board(state);
  std::vector<std::size_t> lodgers;
  for (std::size_t number = 0; number < now.routes.count(); ++number) {
    if ((*now.maze)[now.routes.start(number)].ground == Ground::house) lodgers.push_back(number);
  }
  std::ranges::sort(lodgers, {}, [&](std::size_t number) { return now.routes.start(number).x; });
  const auto [first, last] = house_of(*now.maze);
  const int row_length = (static_cast<int>(lodgers.size()) - 1) * ghost_width;
  if (lodgers.size() < 2 || last.x - first.x < row_length || last.x - first.x > row_length + ghost_width) return;
  Spot seat{(first.x + last.x - row_length) / 2, (first.y + last.y) / 2};
  for (const std::size_t number : lodgers) {
    const int due = std::clamp(release_tick(state.round.level, number) - state.round.life_ticks, 0, sliding_ticks);
    const int left = house_.ghost_speed == 0 ? sliding_ticks : due;
    Spot& spot = scene.cast.ghosts()[number].spot;
    if (state.ghosts[number].mode == GhostMode::waiting)
      spot = spot + Spot{(seat.x - spot.x) * left / sliding_ticks, (seat.y - spot.y) * left / sliding_ticks};
    seat = seat.moved(Direction::right, ghost_width);
  }
}

}  // namespace wakka::pocket
