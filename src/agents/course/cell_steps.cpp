#include "agents/course/cell_steps.hpp"

namespace wakka {
namespace {

constexpr int longest_tunnel = 32;

/// The first cell of the maze that way. Tunnels lead outside it first, and on level 256 not always back.
template <class SomeMatch>
std::optional<Tile> neighbour_of(const SomeMatch& match, Tile from, Direction way) {
  Tile tile = from;
  for (int steps = 0; steps < longest_tunnel && match.exits_at(tile).has(way); ++steps) {
    tile = match.next_tile(tile, way);
    if (match.maze().contains(tile)) return tile == from ? std::nullopt : std::optional(tile);
  }
  return std::nullopt;
}

std::optional<Tile> next_cell(const Game& game, Direction way) {
  return game.visit([way](const auto& match) { return neighbour_of(match, match.player_tile(), way); });
}

int ticks_to_glide(const Game& game) {
  return game.visit([](const auto& match) { return match.ticks_to_glide(); });
}

/// One step, and all that happens in it.
class CellStep {
 public:
  CellStep(LoggedGame& logged, Inputs inputs, GhostBot* team = nullptr)
      : logged_(logged), inputs_(inputs), team_(team) {}

  Events events() const { return events_; }
  bool is_cut_short() const {
    return events_.has(Event::caught) || events_.has(Event::level_cleared) || game_.status().over;
  }

  /// Returns whether he went anywhere.
  bool take(Input pushed) {
    wait_out_the_pause();
    while (ticks_to_glide(game_) > 0 && !is_cut_short()) tick(Input::none);
    const std::optional<Direction> way = way_for(pushed);
    if (way) {
      walk(*way);
    } else {
      for (int ticks = game_.info().ticks_per_cell; ticks > 0 && !is_cut_short(); --ticks) tick(Input::none);
    }
    wait_out_the_pause();
    return way.has_value();
  }

 private:
  std::optional<Direction> way_for(Input pushed) const {
    if (pushed != Input::none && next_cell(game_, direction_of(pushed))) return direction_of(pushed);
    const Direction heading = game_.cast().player().heading;
    const bool rolls_on = game_.info().momentum == Momentum::rolls_on && next_cell(game_, heading);
    return rolls_on ? std::optional(heading) : std::nullopt;
  }

  void walk(Direction way) {
    const Tile goal = *next_cell(game_, way);
    // No step is known to take so long. It keeps a search from hanging, whatever the maze.
    const std::int64_t last_tick =
        game_.counters().play_ticks + std::int64_t{4} * longest_tunnel * game_.info().ticks_per_cell;
    for (bool was_there = false; !is_cut_short() && game_.counters().play_ticks < last_tick;) {
      // Until he must let go to stop, the stick stays pushed, so that the replay shows where he meant to go.
      tick(ticks_to_glide(game_) == 1 ? Input::none : push(way));
      const bool is_there = game_.visit([](const auto& match) { return match.player_tile(); }) == goal;
      const bool stops = is_there && game_.visit([way](const auto& match) { return match.has_arrived(way); });
      if (game_.status().playing && (stops || (was_there && !is_there))) return;
      was_there = was_there || is_there;
    }
  }

  /// The arcade game's pause begins one tick after the last dot.
  void wait_out_the_pause() {
    if (game_.status().food_left == 0 && !game_.status().over) tick(Input::none);
    while (!game_.status().playing && !game_.status().over) tick(Input::none);
  }

  void tick(Input stick) {
    Inputs inputs = game_.status().playing ? inputs_ : Inputs();
    if (team_ != nullptr && game_.status().playing) team_->choose(game_, game_.seated_ghosts(), inputs);
    inputs.set(player_seat, stick);
    events_.add(logged_.hold(inputs, 1));
  }

  LoggedGame& logged_;
  const Game& game_ = logged_.game;
  Inputs inputs_;
  GhostBot* team_;
  Events events_;
};

}  // namespace

Tile cell_of_seat(const Game& game, std::size_t seat) {
  const std::optional<GhostChoice> choice = seat == player_seat ? std::nullopt : game.next_choice(seat - 1);
  return game.maze()->nearest_cell(choice ? choice->tile : game.cast().all()[seat].tile);
}

Directions ways_of_seat(const Game& game, std::size_t seat) {
  if (game.status().over) return {};
  if (seat != player_seat) return game.next_choice(seat - 1).value_or(GhostChoice{}).ways;
  Directions ways;
  for (const Direction way : all_directions) {
    if (next_cell(game, way)) ways.add(way);
  }
  return ways;
}

std::vector<std::pair<Tile, Neighbours>> player_cells(const Game& game) {
  const Maze& maze = *game.maze();
  std::vector<std::pair<Tile, Neighbours>> cells{{maze.player_start().tile, {}}};
  Grid<char> found(maze.width(), maze.height());
  found[cells.front().first] = 1;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Direction way : all_directions) {
      const auto next = game.visit([&](const auto& match) { return neighbour_of(match, cells[done].first, way); });
      cells[done].second[index_of(way)] = next;
      if (next && std::exchange(found[*next], 1) == 0) cells.emplace_back(*next, Neighbours{});
    }
  }
  std::ranges::sort(cells, {}, [](const auto& cell) { return std::pair(cell.first.y, cell.first.x); });
  return cells;
}

Events step_to_cell(LoggedGame& game, Inputs inputs) {
  CellStep step(game, inputs);
  step.take(inputs.player());
  return step.events();
}

Events step_to_cell_against(LoggedGame& game, Input stick, GhostBot& team) {
  CellStep step(game, {}, &team);
  step.take(stick);
  return step.events();
}

Events step_to_decision(LoggedGame& game, Inputs inputs) {
  CellStep step(game, inputs);
  const Tile first = cell_of_seat(game.game, player_seat);  // A ring has no junction.
  // With Pocket's long strides he may pass that cell without stopping on it.
  int cells_left = game.game.maze()->width() * game.game.maze()->height();
  for (Input pushed = inputs.player(); step.take(pushed) && !step.is_cut_short() && --cells_left > 0;) {
    const Directions ways = ways_of_seat(game.game, player_seat);
    if (ways.size() != 2 || cell_of_seat(game.game, player_seat) == first) break;
    pushed = push(ways.onward(game.game.cast().player().heading).first());
  }
  return step.events();
}

}  // namespace wakka
