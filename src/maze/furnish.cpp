#include "maze/furnish.hpp"

#include <climits>

#include "core/message.hpp"
#include "maze/check.hpp"
#include "maze/distances.hpp"
#include "maze/pen.hpp"

namespace wakka {
namespace {

/// A maze must keep a dot that nobody starts on.
bool is_free(const MazePlan& plan, Tile tile, int dots) {
  if ((plan.player && plan.player->tile == tile) || std::ranges::count(plan.ghosts, tile, &Start::tile) > 0)
    return false;
  return plan.cells[tile].food == Food::none || (plan.cells[tile].food == Food::dot && dots > 1);
}

/// From the corner that the check picks to low in the middle, and clear of the ghosts.
void move_player(MazePlan& plan) {
  constexpr int room_enough = 6;
  const Maze maze(plan);
  const int dots = plan.count(Food::dot);
  std::vector<Tile> ghosts;
  for (const Start& ghost : plan.ghosts) ghosts.push_back(ghost.tile);
  const Distances from_ghosts(maze, ghosts, Walker::ghost);
  const std::vector<Tile> places =
      plan.cells.where([&](Tile tile) { return maze.reachable(tile) && is_free(plan, tile, dots); });
  if (places.empty()) return;
  const Tile wanted{(plan.width() - 1) / 2, plan.height() * 3 / 4};
  plan.player = Start{std::ranges::min(places, {}, [&](Tile tile) {
    const int for_a_dot = plan.cells[tile].food == Food::dot ? 12 : 0;
    return std::pair(-std::min(from_ghosts[tile], room_enough), squared_distance(tile, wanted) + for_a_dot);
  })};
}

/// Hollows a house out of a block of wall: near the middle if it can be, and otherwise as large as can be.
void hollow_out_a_house(const Maze& maze, MazePlan& plan) {
  const auto is_corridor = [&](Tile tile) { return maze.contains(tile) && maze.reachable(tile); };
  const auto is_spare = [&](Tile corner, Tile size) {
    for (int at = 0; at < (size.x + 2) * (size.y + 2); ++at) {
      const Tile tile = corner + Tile{at % (size.x + 2) - 1, at / (size.x + 2) - 1};
      if (!maze.contains(tile) || !maze.solid(tile) || maze[tile].food != Food::none) return false;
    }
    return true;
  };
  int least_cost = INT_MAX;
  std::tuple<Tile, Tile, Tile, Direction> best;
  for (int shape = 0; shape < 18; ++shape) {
    const Tile size{8 - shape % 6, 3 - shape / 6};
    maze.for_each_tile([&](Tile corner) {
      const Tile off_centre = corner + corner + size - Tile{maze.width(), maze.height()};
      const int cost = squared_distance(off_centre, {}) + (off_centre.x == 0 ? 0 : 8) - 2 * size.x * size.y;
      for (const Direction out : {Direction::up, Direction::down}) {
        const Tile door = corner + Tile{(size.x - 1) / 2, out == Direction::up ? -1 : size.y};
        if (cost >= least_cost || !is_corridor(door.moved(out)) || !is_spare(corner, size)) continue;
        least_cost = cost;
        best = {corner, size, door, out};
      }
    });
  }
  if (least_cost == INT_MAX) return;
  const auto [corner, size, door, out] = best;
  for (int y = -1; y <= size.y; ++y) {
    for (int x = -1; x <= size.x; ++x)
      plan.cells[corner + Tile{x, y}] = {x >= 0 && y >= 0 && x < size.x && y < size.y ? Ground::house : Ground::wall};
  }
  plan.cells[door] = {.ground = Ground::door};
  if (const Tile other = door.moved(Direction::right); size.x % 2 == 0 && is_corridor(other.moved(out)))
    plan.cells[other] = {.ground = Ground::door};
}

/// Where a house opens straight onto a corridor, and goes on behind the opening.
void add_doors(const Maze& maze, MazePlan& plan) {
  const auto is_house = [&](Tile tile) { return maze.contains(tile) && maze[tile].ground == Ground::house; };
  const auto is_corridor = [&](Tile tile) { return maze.contains(tile) && maze.reachable(tile); };
  const auto is_an_opening = [&](Tile tile) {
    return std::ranges::any_of(all_directions, [&](Direction way) { return is_corridor(tile.moved(way)); });
  };
  for (const Tile tile : plan.cells.where(is_house)) {
    for (const Direction in : all_directions) {
      if (is_corridor(tile.moved(opposite(in))) && is_house(tile.moved(in)) && !is_an_opening(tile.moved(in)) &&
          !plan.thin_walls)
        plan.cells[tile].ground = Ground::door;
    }
  }
}

/// Returns whether the maze has an open pen, which is then its house.
bool close_the_pen(MazePlan& plan) {
  const Pen pen =
      find_pen(plan.width(), plan.height(), [&](Tile tile) { return plan.cells[tile].ground == Ground::wall; });
  if (pen.gap.empty() || plan.thin_walls || !Maze(plan).reachable(pen.gap.front())) return false;
  MazeFile closed = as_maze_file(plan);
  for (const Tile tile : pen.inside) closed.plan.cells[tile] = {.ground = Ground::house};
  for (const Tile tile : pen.gap) closed.plan.cells[tile] = {.ground = Ground::door};
  closed.lenient = true;
  check(closed);
  if (closed.has_errors() || closed.plan.count(Food::energizer) < plan.count(Food::energizer)) return false;
  plan = std::move(closed.plan);
  return true;
}

/// Takes the food out of each plain rectangle that the player cannot get into. Any other shape is more likely a slip.
void empty_closed_rooms(MazeFile& file) {
  const Maze maze(file.plan);
  MazeFile emptied = file;
  const auto is_cut_off = [&](Tile tile) { return maze[tile].ground == Ground::floor && !maze.reachable(tile); };
  int lost = 0;
  for (const std::vector<Tile>& room : file.plan.cells.regions(is_cut_off)) {
    int food = 0;
    for (const Tile tile : room) food += std::exchange(emptied.plan.cells[tile].food, Food::none) == Food::none ? 0 : 1;
    lost += food;
    if (lost > maze.dot_count() || (food > 0 && !is_a_rectangle(room))) return;
  }
  std::erase_if(emptied.problems, [](const Problem& each) { return each.kind == Problem::Kind::unreachable; });
  emptied.report_on_it_all(Severity::warning, tr("closed rooms lose their dots, {0} in all", lost));
  file = std::move(emptied);
}

void add_house(MazePlan& plan) {
  if (std::ranges::count(plan.cells, Ground::house, &Cell::ground) == 0 && close_the_pen(plan)) return;
  const Maze maze(plan);
  const std::vector<Tile> indoors = plan.cells.where([&](Tile tile) {
    return !maze.solid(tile) && !maze.reachable(tile) && maze[tile].ground != Ground::door &&
           maze[tile].food == Food::none;
  });
  for (const Tile tile : indoors) plan.cells[tile] = {.ground = Ground::house};
  add_doors(maze, plan);
  if (indoors.empty() && !plan.thin_walls) hollow_out_a_house(maze, plan);
}

}  // namespace

void add_ghosts(MazePlan& plan, std::size_t wanted) {
  constexpr int room_enough = 10;
  const Maze maze(plan);
  const Distances from_player(maze, maze.player_start().tile, Walker::ghost);
  const std::vector<Tile> house =
      plan.cells.where([&](Tile tile) { return maze[tile].ground == Ground::house && from_player.reaches(tile); });
  Tile den = house.empty() ? Tile{(plan.width() - 1) / 2, plan.height() / 3}
                           : Tile{(house.front().x + house.back().x) / 2, (house.front().y + house.back().y) / 2};
  if (!plan.ghosts.empty()) den = plan.ghosts.back().tile;
  while (plan.ghosts.size() < wanted) {
    const int dots = plan.count(Food::dot);
    const std::vector<Tile> places = plan.cells.where([&](Tile tile) {
      return from_player.reaches(tile) && maze[tile].ground != Ground::door && is_free(plan, tile, dots);
    });
    if (places.empty()) return;
    const bool waits_outside = plan.ghosts.empty() && wanted > 1;  // Chomper's ghosts seldom find a door.
    const Tile place = std::ranges::min(places, {}, [&](Tile tile) {
      // A figure is wider than its cell.
      const bool overlaps =
          std::ranges::any_of(plan.ghosts, [&](const Start& ghost) { return squared_distance(tile, ghost.tile) < 4; });
      const bool is_indoors = maze[tile].ground == Ground::house;
      const int room = is_indoors ? room_enough : std::min(from_player[tile], room_enough);
      return std::tuple(-room, overlaps, is_indoors == waits_outside, squared_distance(tile, den));
    });
    plan.ghosts.push_back({place});
  }
}

void furnish(MazeFile& file) {
  constexpr std::size_t cells_for_each_ghost = 30;
  if (file.has(Problem::Kind::unreachable)) empty_closed_rooms(file);
  if (file.has_errors()) return;
  MazePlan& plan = file.plan;
  if (plan.ghosts.empty()) add_house(plan);
  if (std::exchange(file.player_was_picked, false)) move_player(plan);
  file.player_place = file.places[plan.player->tile];
  if (plan.ghosts.empty()) {
    const Maze maze(plan);
    const std::size_t cells = plan.cells.where([&](Tile tile) { return maze.reachable(tile); }).size();
    add_ghosts(plan, std::clamp<std::size_t>(cells / cells_for_each_ghost, 1, usual_ghost_count));
    for (const Start& ghost : plan.ghosts) file.ghost_places.push_back(file.places[ghost.tile]);
  }
  std::erase_if(file.problems, [&](const Problem& problem) {
    return problem.kind == Problem::Kind::no_player ||
           (problem.kind == Problem::Kind::no_ghosts && !plan.ghosts.empty());
  });
}

}  // namespace wakka
