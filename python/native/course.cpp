#include "agents/course/cell_steps.hpp"
#include "agents/course/position_key.hpp"
#include "agents/trial/hazards.hpp"
#include "agents/trial/report_fields.hpp"
#include "bindings.hpp"
#include "maze/files/sources.hpp"
#include "maze/formats/formats.hpp"

namespace wakka::python {
namespace {

const Game& inner(const v1::Game& game) { return v1::Internals::of(game).game; }

nb::tuple tuple_of(Tile tile) { return nb::make_tuple(tile.x, tile.y); }

nb::list ways_out(const Neighbours& neighbours) {
  nb::list ways;
  for (const Direction way : all_directions) {
    if (const auto& next = neighbours[index_of(way)]) ways.append(nb::make_tuple(index_of(way) + 1, tuple_of(*next)));
  }
  return ways;
}

/// The player's cells, and then all that a ghost can be on, each with a list of actions and where they lead.
nb::tuple graphs_of(const v1::Game& game) {
  const nb::dict players;
  for (const auto& [cell, neighbours] : player_cells(inner(game))) players[tuple_of(cell)] = ways_out(neighbours);
  const nb::dict ghosts;
  const Maze& maze = *inner(game).maze();
  maze.for_each_tile([&](Tile cell) {
    Neighbours neighbours;
    for (const Direction way : all_directions) {
      if (maze.ghost_exits(cell).has(way)) neighbours[index_of(way)] = maze.neighbour(cell, way);
    }
    if (!maze.solid(cell)) ghosts[tuple_of(cell)] = ways_out(neighbours);
  });
  return nb::make_tuple(players, ghosts);
}

nb::list food_of(const v1::Game& game) {
  nb::list cells;
  const Maze& maze = *inner(game).maze();
  inner(game).food().for_each([&](std::size_t number) { cells.append(tuple_of(maze.food_tiles()[number])); });
  return cells;
}

std::size_t seat_in(const v1::Game& game, std::size_t seat) {
  if (seat > inner(game).cast().ghosts().size()) throw UsageError("there is no seat ", seat);
  return seat;
}

template <Events (*Step)(LoggedGame&, Inputs)>
unsigned walk(v1::Game& game, unsigned sticks) {
  LoggedGame& logged = v1::Internals::of(game);
  if (logged.game.contest() != nullptr) throw UsageError("a game between several players can only be stepped by ticks");
  return bits_of(Step(logged, inputs_for(logged.game, sticks)));
}

/// For each maze, the report as text and the same as the fields of `wakka maze check --json`.
nb::list check_mazes(const nb::bytes& name, const std::optional<std::string>& legend) {
  nb::list reports;
  SourcedMazes all = load_mazes(std::array{std::string(view_of(name))}, {legend ? Legend(*legend) : Legend()});
  if (!all.warnings.empty()) PySys_FormatStderr("%s", all.warnings.c_str());
  for (auto& [source, file] : all.mazes) {
    const std::vector<Trial> trials = try_in_every_game(file, Proof::quick);
    const auto fields = report_fields<nb::dict>(file, source, trials, nb::none());
    reports.append(nb::make_tuple(describe_trials(file, source, trials), fields));
  }
  return reports;
}

}  // namespace

void bind_course(nb::module_& module, nb::class_<v1::Game>& game_class) {
  module.def("check_mazes", &check_mazes, nb::arg("name"), nb::arg("legend").none());
  game_class.def("graphs", &graphs_of)
      .def("food", &food_of)
      .def_prop_ro("series_length", [](const v1::Game& game) { return inner(game).series_length(); })
      .def("maze_key", [](const v1::Game& game) { return inner(game).maze()->layout_hash(); })
      .def("maze_text", [](const v1::Game& game) { return write_native_maze(inner(game).maze()->plan()); })
      .def("maze_facts",
           [](const v1::Game& game) {
             const Maze& maze = *inner(game).maze();
             return nb::make_tuple(maze.width(), maze.height(), tuple_of(maze.player_start().tile));
           })
      .def_prop_ro("ghost_count", [](const v1::Game& game) { return inner(game).cast().ghosts().size(); })
      .def("cell", [](const v1::Game& game,
                      std::size_t seat) { return tuple_of(cell_of_seat(inner(game), seat_in(game, seat))); })
      .def("ways",
           [](const v1::Game& game, std::size_t seat) { return ways_of_seat(inner(game), seat_in(game, seat)).bits(); })
      .def("step_to_cell", &walk<step_to_cell>)
      .def("step_to_decision", &walk<step_to_decision>)
      .def("key", [](const v1::Game& game) { return position_key(inner(game)); })
      .def("redraw_luck", [](v1::Game& game, std::uint64_t seed) { v1::Internals::of(game).game.redraw_luck(seed); })
      .def_prop_ro("has_random_mazes", [](const v1::Game& game) { return inner(game).has_random_mazes(); })
      .def_prop_ro("bounty", [](const v1::Game& game) { return inner(game).info().versus.bounty; })
      .def_prop_ro("has_luck", [](const v1::Game& game) { return inner(game).has_luck(); });
}

}  // namespace wakka::python
