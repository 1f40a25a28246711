#include "maze/furnish.hpp"

#include <algorithm>
#include <utility>

#include "maze/check.hpp"
#include "maze/distances.hpp"
#include "maze/pen.hpp"

namespace wakka {
namespace {

template <class Test>
std::vector<Tile> cells_where(const MazePlan& plan, Test test) {
  std::vector<Tile> cells;
  plan.cells.for_each_tile([&](Tile tile) {
    if (test(tile)) cells.push_back(tile);
  });
  return cells;
}

bool is_a_start(const MazePlan& plan, Tile tile) {
  return (plan.player && plan.player->tile == tile) || std::ranges::count(plan.ghosts, tile, &Start::tile) > 0;
}

/// A maze must keep a dot.
bool is_free(const MazePlan& plan, Tile tile, int dots) {
  const Food food = plan.cells[tile].food;
  return !is_a_start(plan, tile) && (food == Food::none || (food == Food::dot && dots > 1));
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
      cells_where(plan, [&](Tile tile) { return maze.reachable(tile) && is_free(plan, tile, dots); });
  if (places.empty()) return;
  const Tile wanted{(plan.width() - 1) / 2, plan.height() * 3 / 4};
  plan.player = Start{std::ranges::min(places, {}, [&](Tile tile) {
    const int for_a_dot = plan.cells[tile].food == Food::dot ? 12 : 0;
    return std::pair(-std::min(from_ghosts[tile], room_enough), squared_distance(tile, wanted) + for_a_dot);
  })};
}

/// A room that is hollowed out of a block of wall, with a door in its top or bottom.
struct Room {
  Tile corner;
  Tile size;
  Tile door;

  template <class Test>
  bool all_cells(int margin, Test test) const {
    for (int y = -margin; y < size.y + margin; ++y) {
      for (int x = -margin; x < size.x + margin; ++x) {
        if (!test(corner + Tile{x, y})) return false;
      }
    }
    return true;
  }
};

/// Near the middle if it can be, and otherwise as large as can be.
std::optional<Room> find_room(const Maze& maze) {
  const Tile twice_the_middle{maze.width() - 1, maze.height() - 1};
  const auto is_spare = [&](Tile tile) {
    return maze.contains(tile) && maze.solid(tile) && maze[tile].food == Food::none;
  };
  std::vector<Tile> sizes;
  for (int height = 3; height >= 1; --height) {
    for (int width = 8; width >= 3; --width) sizes.emplace_back(width, height);
  }
  std::optional<Room> best;
  int least_cost = 0;
  for (const Tile size : sizes) {
    maze.for_each_tile([&](Tile corner) {
      for (const Direction out : {Direction::up, Direction::down}) {
        const Room room{corner, size, corner + Tile{(size.x - 1) / 2, out == Direction::up ? -1 : size.y}};
        const Tile step = room.door.moved(out);
        const Tile off_centre = corner + corner + size - Tile{1, 1} - twice_the_middle;
        const int cost = squared_distance(off_centre, {}) + (off_centre.x == 0 ? 0 : 8) - 2 * size.x * size.y;
        if ((best && cost >= least_cost) || !maze.contains(step) || !maze.reachable(step)) continue;
        if (!room.all_cells(1, is_spare)) continue;
        best = room;
        least_cost = cost;
      }
    });
  }
  return best;
}

/// Where a house opens straight onto a corridor, and goes on behind the opening.
void add_doors(const Maze& maze, MazePlan& plan) {
  const auto is_house = [&](Tile tile) { return maze.contains(tile) && maze[tile].ground == Ground::house; };
  const auto is_corridor = [&](Tile tile) { return maze.contains(tile) && maze.reachable(tile); };
  const auto is_an_opening = [&](Tile tile) {
    return std::ranges::any_of(all_directions, [&](Direction way) { return is_corridor(tile.moved(way)); });
  };
  for (const Tile tile : cells_where(plan, is_house)) {
    for (const Direction in : all_directions) {
      if (is_corridor(tile.moved(opposite(in))) && is_house(tile.moved(in)) && !is_an_opening(tile.moved(in)) &&
          !plan.thin_walls)
        plan.cells[tile].ground = Ground::door;
    }
  }
}

/// Returns whether the maze has an open pen, which is then its house.
bool close_the_pen(MazePlan& plan) {
  const std::optional<Pen> pen =
      find_pen({plan.width(), plan.height()}, [&](Tile tile) { return plan.cells[tile].ground == Ground::wall; });
  if (!pen || plan.thin_walls) return false;
  MazePlan closed = plan;
  for (const Tile tile : pen->inside) closed.cells[tile] = {.ground = Ground::house};
  for (const Tile tile : pen->gap) closed.cells[tile] = {.ground = Ground::door};
  const auto is_outside = [&](const std::optional<Start>& start) {
    return !start || closed.cells[start->tile].ground == Ground::floor;
  };
  const Tile step = pen->gap.front() + pen->gap.front() - pen->inside.front();
  if (!is_outside(plan.player) || !is_outside(plan.fruit) || !plan.cells.contains(step) ||
      !Maze(closed).reachable(step) || closed.count(Food::energizer) < plan.count(Food::energizer) ||
      2 * closed.count(Food::dot) < plan.count(Food::dot) + 1)
    return false;
  plan = std::move(closed);
  return true;
}

/// Takes the food out of each plain rectangle that the player cannot get into. A larger part that is cut off is more
/// likely a slip.
void empty_closed_rooms(MazeFile& file) {
  MazePlan& plan = file.plan;
  const Maze maze(plan);
  const auto is_cut_off = [&](Tile tile) {
    return maze.contains(tile) && maze[tile].ground == Ground::floor && !maze.reachable(tile);
  };
  for (const Tile corner : cells_where(plan, is_cut_off)) {
    Room room{corner};
    if (is_cut_off(corner.moved(Direction::left)) || is_cut_off(corner.moved(Direction::up))) continue;
    while (is_cut_off(corner.moved(Direction::right, room.size.x))) ++room.size.x;
    while (is_cut_off(corner.moved(Direction::down, room.size.y))) ++room.size.y;
    int cells = 0;
    room.all_cells(1, [&](Tile tile) { return (cells += is_cut_off(tile) ? 1 : 0) >= 0; });
    if (cells != room.size.x * room.size.y || cells > maze.dot_count() || !room.all_cells(0, is_cut_off)) continue;
    int food = 0;
    room.all_cells(0, [&](Tile tile) {
      return (food += std::exchange(plan.cells[tile].food, Food::none) != Food::none ? 1 : 0) >= 0;
    });
    if (food > 0) file.warn(file.places[corner], concat("this closed room loses its ", counted(food, "dot")));
  }
  plan.cells.for_each_tile([&](Tile tile) {
    if (plan.cells[tile].food == maze[tile].food) return;
    std::erase_if(file.problems, [&](const Problem& each) {
      return each.kind == Problem::Kind::unreachable && each.where == file.places[tile];
    });
  });
}

void add_house(MazePlan& plan) {
  if (std::ranges::count(plan.cells, Ground::house, &Cell::ground) == 0 && close_the_pen(plan)) return;
  const Maze maze(plan);
  const std::vector<Tile> indoors = cells_where(plan, [&](Tile tile) {
    return !maze.solid(tile) && !maze.reachable(tile) && maze[tile].ground != Ground::door &&
           maze[tile].food == Food::none;
  });
  for (const Tile tile : indoors) plan.cells[tile] = {.ground = Ground::house};
  add_doors(maze, plan);
  const std::optional<Room> room = indoors.empty() && !plan.thin_walls ? find_room(maze) : std::nullopt;
  if (!room) return;
  const auto lay = [&plan](Ground ground) {
    return [&plan, ground](Tile tile) {
      plan.cells[tile] = {.ground = ground};
      return true;
    };
  };
  room->all_cells(1, lay(Ground::wall));
  room->all_cells(0, lay(Ground::house));
  plan.cells[room->door] = {.ground = Ground::door};
  if (room->size.x % 2 == 0 && maze.reachable(room->door + Tile{1, room->door.y < room->corner.y ? -1 : 1}))
    plan.cells[room->door.moved(Direction::right)] = {.ground = Ground::door};
}

}  // namespace

void add_ghosts(MazePlan& plan, std::size_t wanted) {
  constexpr int room_enough = 10;
  const Maze maze(plan);
  const Distances from_player(maze, maze.player_start().tile, Walker::ghost);
  const std::vector<Tile> house =
      cells_where(plan, [&](Tile tile) { return maze[tile].ground == Ground::house && from_player.reaches(tile); });
  Tile den = house.empty() ? Tile{(plan.width() - 1) / 2, plan.height() / 3}
                           : Tile{(house.front().x + house.back().x) / 2, (house.front().y + house.back().y) / 2};
  if (!plan.ghosts.empty()) den = plan.ghosts.back().tile;
  while (plan.ghosts.size() < wanted) {
    const int dots = plan.count(Food::dot);
    const std::vector<Tile> places = cells_where(plan, [&](Tile tile) {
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
    const std::size_t cells = cells_where(plan, [&](Tile tile) { return maze.reachable(tile); }).size();
    add_ghosts(plan, std::clamp<std::size_t>(cells / cells_for_each_ghost, 1, usual_ghost_count));
    for (const Start& ghost : plan.ghosts) file.ghost_places.push_back(file.places[ghost.tile]);
  }
  std::erase_if(file.problems, [&](const Problem& problem) {
    return problem.kind == Problem::Kind::no_player ||
           (problem.kind == Problem::Kind::no_ghosts && !plan.ghosts.empty());
  });
}

}  // namespace wakka
