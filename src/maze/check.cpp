#include "maze/check.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "maze/distances.hpp"

namespace wakka {
namespace {

/// The groups of cells that pass a test, and within which a ghost can walk.
template <class Test>
std::vector<std::vector<Tile>> patches(const Maze& maze, Test test) {
  return maze.plan().cells.regions(test, [&](Tile tile, Direction way) {
    return maze.ghost_exits(tile).has(way) ? maze.neighbour(tile, way) : Tile{-1, -1};
  });
}

class Checker {
 public:
  explicit Checker(MazeFile& file) : file_(file), plan_(file.plan) {}

  void run() {
    if (!plan_.player) pick_player_start();
    const bool player_stands =
        plan_.player && stands(*plan_.player, file_.player_place, tr("the player's start"), false);
    if (plan_.count(Food::dot) == 0) file_.error(file_.places[{}], tr("there are no dots to eat; add at least one"));

    // With a bad start, judge the rest from a good one, so that one run shows everything.
    MazePlan judged = plan_;
    if (!player_stands) judged.player = best_start();
    const Maze maze(judged);
    check_ghosts(maze);
    check_fruit(maze);
    check_food(maze);
    check_tunnels(maze);
    check_doors(maze);
  }

 private:
  void flaw(Tile tile, std::string message) { file_.flaw(file_.places[tile], std::move(message)); }

  /// The cell furthest from the ghosts, in the part of the maze with the most dots.
  std::optional<Start> best_start() const {
    const Maze maze(plan_);
    const auto dots_in = [&](const std::vector<Tile>& patch) {
      return std::ranges::count_if(patch, [&](Tile tile) { return maze[tile].food == Food::dot; });
    };
    const auto floors = patches(maze, [&](Tile tile) { return maze[tile].ground == Ground::floor; });
    if (floors.empty()) return std::nullopt;
    std::vector<Tile> ghosts;
    for (const Start& ghost : plan_.ghosts) ghosts.push_back(ghost.tile);
    const Distances from_ghosts(maze, ghosts, Walker::ghost);
    return Start{std::ranges::max(*std::ranges::max_element(floors, {}, dots_in), {},
                                  [&](Tile tile) { return from_ghosts[tile]; })};
  }

  void pick_player_start() {
    plan_.player = best_start();
    if (!plan_.player) return;
    file_.player_place = file_.places[plan_.player->tile];
    file_.player_was_picked = true;
    file_.warn(file_.player_place, tr("there is no player start; the player starts here"), Problem::Kind::no_player);
  }

  bool stands(Start start, Location where, std::string_view what, bool may_be_indoors) {
    const auto [x, y] = start.tile;
    std::string fault;
    if (!plan_.cells.contains(start.tile)) {
      fault = tr("{0} at {1},{2} is outside the maze", what, x, y);
    } else if (plan_.cells[start.tile].ground == Ground::wall) {
      fault = tr("{0} at {1},{2} is in a wall", what, x, y);
    } else if (plan_.cells[start.tile].ground != Ground::floor && !may_be_indoors) {
      fault = tr("{0} at {1},{2} is in the ghosts' house or its door", what, x, y);
    }
    if (!fault.empty()) file_.error(where, fault);
    return fault.empty();
  }

  void check_ghosts(const Maze& maze) {
    if (plan_.ghosts.empty()) {
      file_.report_on_it_all(Severity::warning, tr("there are no ghost starts, so there will be no ghosts"),
                             Problem::Kind::no_ghosts);
    }
    const Distances from_player(maze, maze.player_start().tile, Walker::ghost);
    for (std::size_t ghost = 0; ghost < plan_.ghosts.size(); ++ghost) {
      const Location where = file_.ghost_places[ghost];
      if (!stands(plan_.ghosts[ghost], where, tr("a ghost's start"), true)) continue;
      const Tile tile = plan_.ghosts[ghost].tile;
      if (plan_.player && tile == plan_.player->tile)
        file_.error(where, tr("a ghost starts on the same cell as the player"));
      if (!from_player.reaches(tile)) file_.warn(where, tr("this ghost is walled off from the player"));
    }
  }

  void check_fruit(const Maze& maze) {
    if (plan_.fruit && stands(*plan_.fruit, file_.fruit_place, tr("the fruit spot"), false) &&
        !maze.reachable(plan_.fruit->tile)) {
      file_.error(file_.fruit_place, tr("the player cannot reach the fruit spot"));
    }
  }

  void check_food(const Maze& maze) {
    const auto cut_off = [&](Tile tile) { return maze[tile].ground == Ground::floor && !maze.reachable(tile); };
    for (std::vector<Tile> patch : patches(maze, cut_off)) {
      std::erase_if(patch, [&](Tile tile) { return maze[tile].food == Food::none; });
      if (patch.empty()) continue;
      const Tile first = std::ranges::min(patch, {}, [&](Tile tile) { return file_.places[tile]; });
      std::string what = maze[first].food == Food::dot ? tr("unreachable dot") : tr("unreachable energizer");
      if (patch.size() > 1) what = tr("{0}, and {1} more cut off with it", what, patch.size() - 1);
      if (std::ranges::any_of(patch, [&](Tile tile) { return maze[tile].food == Food::dot; })) {
        file_.error(file_.places[first], tr("{0}; open a way there", what), Problem::Kind::unreachable);
      } else {
        flaw(first, file_.lenient ? tr("{0}; it is left out", what) : tr("{0}; open a way there", what));
      }
    }
  }

  void check_tunnels(const Maze& maze) {
    if (!plan_.wraps) return;
    maze.for_each_tile([&](Tile tile) {
      for (const Direction way : all_directions) {
        const bool open_edge = maze.reachable(tile) && !maze.contains(tile.moved(way)) && !maze[tile].fences.has(way);
        if (!open_edge || maze.exits(tile).has(way)) continue;
        flaw(tile, tr("unpaired tunnel: this opening leads {0}, but the opposite edge is closed", tr(name_of(way))));
      }
    });
  }

  void check_doors(const Maze& maze) {
    const auto is_door = [&](Tile tile) { return maze[tile].ground == Ground::door; };
    for (const std::vector<Tile>& door : patches(maze, is_door)) {
      Directions open_sides;
      bool reached = false;
      for (const Tile tile : door) {
        reached = reached || !maze.solid(tile);
        for (const Direction way : all_directions) {
          if (maze.ghost_exits(tile).has(way) && !is_door(maze.neighbour(tile, way))) open_sides.add(way);
        }
      }
      if (open_sides.size() < 2 || !reached)
        flaw(door.front(), tr("this door leads nowhere; it needs floor on two sides"));
    }
  }

  MazeFile& file_;
  MazePlan& plan_;
};

}  // namespace

void check(MazeFile& file) {
  if (file.plan.width() > 0 && !file.needs_a_legend && file.plan.ghosts.size() <= max_ghost_starts) Checker(file).run();
  std::ranges::stable_sort(file.problems, {}, &Problem::where);
}

}  // namespace wakka
