#include <iterator>

#include "agents/bots/bot.hpp"
#include "api/events.hpp"
#include "bindings.hpp"
#include "games/conditions.hpp"
#include "maze/check.hpp"
#include "replay/choose_maze.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka::python {
namespace {

nb::tuple tuple_of(const v1::Figure& figure) {
  return nb::make_tuple(figure.x, figure.y, static_cast<int>(figure.heading), figure.edible, figure.eyes,
                        figure.indoors);
}

nb::tuple tuple_of(const v1::Raster& raster) {
  return nb::make_tuple(nb::bytearray(raster.bytes.data(), raster.bytes.size()), raster.height, raster.width);
}

void bind_readings(nb::class_<v1::Game>& game_class) {
  using v1::Game;
  const auto add_status = [&](const char* name, auto member) {
    game_class.def_prop_ro(name, [member](const Game& game) { return game.status().*member; });
  };
  add_status("tick", &v1::Status::tick);
  add_status("score", &v1::Status::score);
  add_status("level", &v1::Status::level);
  add_status("lives", &v1::Status::lives);
  add_status("deaths", &v1::Status::deaths);
  add_status("levels_cleared", &v1::Status::levels_cleared);
  add_status("playing", &v1::Status::playing);
  add_status("over", &v1::Status::over);
  game_class.def_prop_ro("name", &Game::name)
      .def_prop_ro("seed", &Game::seed)
      .def_prop_ro("ticks_per_cell", &Game::ticks_per_cell)
      .def("player", [](const Game& game) { return tuple_of(game.player()); })
      .def("ghosts",
           [](const Game& game) {
             nb::list ghosts;
             for (const v1::Figure& ghost : game.ghosts()) ghosts.append(tuple_of(ghost));
             return ghosts;
           })
      .def("fruit",
           [](const Game& game) {
             const auto fruit = game.fruit();
             return fruit ? std::optional(tuple_of(*fruit)) : std::nullopt;
           })
      .def("dots", [](const Game& game) { return tuple_of(game.dots()); })
      .def("exits", [](const Game& game) { return tuple_of(game.exits()); })
      .def("draw", [](const Game& game) { return tuple_of(game.draw()); })
      .def("draw_text", &Game::draw_text);
}

/// The picture for people, some time after the last tick.
nb::tuple presented(const v1::Game& game, std::int64_t microseconds) {
  thread_local ScenePainter painter;
  Scene scene;
  v1::Internals::of(game).game.present(scene, Micros(microseconds));
  const Size size = picture_size(scene);
  nb::bytearray bytes(nullptr, sizeof(Colour) * static_cast<std::size_t>(size.width * size.height));
  painter.paint(Canvas(static_cast<Colour*>(bytes.data()), size), scene);
  return nb::make_tuple(bytes, size.height, size.width);
}

void require_its_past(const v1::Game& game) {
  if (v1::Internals::of(game).lacks_its_past)
    throw UsageError("a game that a league or a room shows is only a position: it has no history, replay or pickle");
}

void bind_history(nb::class_<v1::Game>& game_class) {
  game_class
      .def("actions",
           [](const v1::Game& game) {
             require_its_past(game);
             const std::vector<v1::Action> actions = game.actions();
             return nb::bytearray(actions.data(), actions.size());
           })
      .def("sticks",
           [](const v1::Game& game, std::size_t first_tick) {
             require_its_past(game);
             const std::vector<Inputs> all = v1::Internals::of(game).log.inputs();
             std::vector<unsigned> sticks;
             for (const Inputs inputs : std::span(all).subspan(std::min(first_tick, all.size())))
               sticks.push_back(inputs.bits());
             return sticks;
           })
      .def("to_replay",
           [](const v1::Game& game) {
             require_its_past(game);
             return bytes_of(game.to_replay());
           })
      .def("save_replay",
           [](const v1::Game& game, const std::filesystem::path& path) {
             require_its_past(game);
             game.save_replay(path);
           })
      .def_static("from_replay", [](const nb::bytes& bytes) { return v1::Game::from_replay(view_of(bytes)); })
      .def_static("load_replay", &v1::Game::load_replay)
      .def_prop_ro("was_cut_off", &v1::Game::was_cut_off)
      .def_prop_ro("conditions",
                   [](const v1::Game& game) { return conditions_of(v1::Internals::of(game).game.setup()); })
      .def_prop_ro("microseconds", [](const v1::Game& game) { return v1::Internals::of(game).game.duration().count(); })
      .def("present", &presented);
}

/// One of three: a maze's name or file, its text, or a game that is in it.
using MazeSource = std::tuple<std::optional<nb::bytes>, std::optional<nb::bytes>, std::optional<v1::Game>>;

/// A maze that a program has typed out. One for a lesson in search has no ghosts on purpose.
SourcedMaze maze_in_text(std::string_view text, const ReadOptions& options) {
  MazeFile file = parse_maze(text, "", options);
  check(file);
  std::erase_if(file.problems, [](const Problem& problem) { return problem.kind == Problem::Kind::no_ghosts; });
  return {"<maze>", std::move(file)};
}

/// Returns the warnings about them.
std::string give_mazes(Setup& setup, const std::vector<MazeSource>& sources, const ReadOptions& options) {
  SourcedMazes all;
  for (const auto& [name, text, other] : sources) {
    if (text) all.mazes.push_back(maze_in_text(view_of(*text), options));
    if (other) all.mazes.push_back({"", as_maze_file(maze_in_play(v1::Internals::of(*other).game)->plan())});
    if (!name) continue;
    const std::array names{std::string(view_of(*name))};
    if (sources.size() == 1) return choose_mazes(setup, names, options);
    SourcedMazes named = load_mazes(names, options);
    all.warnings += named.warnings;
    std::ranges::move(named.mazes, std::back_inserter(all.mazes));
  }
  std::string warnings;
  setup.use(playable(all, warnings));
  return warnings;
}

/// Raises a Python warning if something is amiss with a maze.
void make_game(v1::Game* room, const v1::Setup& setup, const std::vector<MazeSource>& mazes,
               const std::optional<std::string>& legend) {
  Setup inner = v1::Internals::setup_from(setup);
  std::string warnings;
  try {
    if (!mazes.empty()) warnings = give_mazes(inner, mazes, {legend ? Legend(*legend) : Legend()});
  } catch (const FileError& error) {
    throw UsageError(error.what());  // The maze is an argument like any other.
  }
  if (!warnings.empty() && PyErr_WarnEx(PyExc_UserWarning, warnings.c_str(), 3) != 0) throw nb::python_error();
  new (room) v1::Game(v1::Internals::wrap({Game(std::move(inner))}));
}

}  // namespace

unsigned bits_of(Events events) {
  unsigned bits = 0;
  for (std::size_t at = 0; at < v1::public_events.size(); ++at)
    bits |= (events.has_any(v1::public_events[at].causes) ? 1U : 0U) << at;
  return bits;
}

Inputs inputs_from(unsigned sticks) {
  Inputs inputs;
  for (std::size_t seat = 0; seat < seat_count; ++seat) inputs.set(seat, input_from_action(sticks >> 3 * seat & 7U));
  return inputs;
}

Inputs inputs_for(Game& game, unsigned sticks) {
  const Inputs inputs = inputs_from(sticks);
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (inputs.ghost(ghost) == Input::none || game.is_seated(ghost)) continue;
    if (game.contest() != nullptr) throw UsageError("the ghosts of a game for two who take turns cannot be steered");
    game.seat_all_ghosts();
  }
  return inputs;
}

nb::class_<v1::Game> bind_game(nb::module_& module) {
  using namespace nb::literals;
  nb::list names;
  for (const GameInfo* info : all_games()) names.append(info->name);
  module.attr("games") = nb::tuple(names);
  nb::list events;
  for (const v1::PublicEvent& event : v1::public_events) events.append(event.name);
  module.attr("event_names") = nb::tuple(events);

  nb::class_<v1::Setup>(module, "Setup")
      .def("__init__", [](v1::Setup* self, const std::string& game, std::uint64_t seed, int level, int lives,
                          const std::map<std::string, std::string>& options) {
        new (self) v1::Setup{game, "", seed, level, lives, options};
      });

  nb::class_<v1::Game> game_class(module, "Game");
  bind_readings(game_class);
  bind_history(game_class);
  game_class.def("__init__", &make_game, "setup"_a, "mazes"_a, "legend"_a.none())
      .def("copy", [](const v1::Game& game) { return game; })
      .def("assign", [](v1::Game& game, const v1::Game& other) { game = other; })
      .def("step",
           [](v1::Game& game, unsigned sticks, int ticks) {
             LoggedGame& logged = v1::Internals::of(game);
             return bits_of(logged.hold(inputs_for(logged.game, sticks), ticks));
           })
      .def("restart", &v1::Game::restart);

  nb::class_<v1::Bot>(module, "Bot")
      .def(nb::init<std::string_view, const v1::Game&, int>())
      .def("choose", [](v1::Bot& bot, const v1::Game& game) { return static_cast<int>(bot.choose(game)); })
      .def("play", &v1::Bot::play)
      .def("memory", [](const v1::Bot& bot) { return bytes_of(v1::Internals::of(bot).memory()); })
      .def("recall", [](v1::Bot& bot, const nb::bytes& memory) { v1::Internals::of(bot).recall(view_of(memory)); });
  return game_class;
}

}  // namespace wakka::python
