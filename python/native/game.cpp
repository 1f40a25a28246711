#include "api/events.hpp"
#include "bindings.hpp"

namespace wakka::python {
namespace {

nb::tuple tuple_of(const v1::Figure& figure) {
  return nb::make_tuple(figure.x, figure.y, static_cast<int>(figure.heading), figure.edible, figure.eyes,
                        figure.indoors);
}

nb::tuple tuple_of(const v1::Raster& raster) {
  return nb::make_tuple(nb::bytearray(raster.bytes.data(), raster.bytes.size()), raster.height, raster.width);
}

/// A bit for each of `event_names`, the first lowest.
unsigned bits_of(const v1::Events& events) {
  unsigned bits = 0;
  for (std::size_t at = 0; at < v1::public_events.size(); ++at)
    bits |= (events.*v1::public_events[at].flag ? 1U : 0U) << at;
  return bits;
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

/// Reads the maze, and raises a Python warning if something is amiss with it.
Setup setup_with_warnings(const v1::Setup& setup) {
  std::string warnings;
  Setup inner;
  try {
    inner = v1::Internals::setup_from(setup, warnings);
  } catch (const FileError& error) {
    throw UsageError(error.what());  // The maze is an argument like any other.
  }
  if (!warnings.empty() && PyErr_WarnEx(PyExc_UserWarning, warnings.c_str(), 2) != 0) throw nb::python_error();
  return inner;
}

}  // namespace

void bind_game(nb::module_& module) {
  nb::list names;
  for (const GameInfo* info : all_games()) names.append(info->name);
  module.attr("games") = nb::tuple(names);
  nb::list events;
  for (const v1::PublicEvent& event : v1::public_events) events.append(event.name);
  module.attr("event_names") = nb::tuple(events);

  nb::class_<v1::Setup>(module, "Setup")
      .def("__init__", [](v1::Setup* self, const std::string& game, const nb::bytes& maze, std::uint64_t seed,
                          int level, int lives, const std::map<std::string, std::string>& options) {
        new (self) v1::Setup{game, {maze.c_str(), maze.size()}, seed, level, lives, options};
      });

  nb::class_<v1::Game> game_class(module, "Game");
  bind_readings(game_class);
  game_class
      .def("__init__",
           [](v1::Game* self, const v1::Setup& setup) {
             new (self) v1::Game(v1::Internals::wrap({Game(setup_with_warnings(setup))}));
           })
      .def("copy", [](const v1::Game& game) { return game; })
      .def("assign", [](v1::Game& game, const v1::Game& other) { game = other; })
      .def("step",
           [](v1::Game& game, int action, int ticks) {
             return bits_of(game.step(static_cast<v1::Action>(input_from_action(action)), ticks));
           })
      .def("restart", &v1::Game::restart)
      .def("actions",
           [](const v1::Game& game) {
             const std::vector<v1::Action> actions = game.actions();
             return nb::bytearray(actions.data(), actions.size());
           })
      .def("to_replay",
           [](const v1::Game& game) {
             const std::string bytes = game.to_replay();
             return nb::bytes(bytes.data(), bytes.size());
           })
      .def("save_replay", &v1::Game::save_replay)
      .def_static("from_replay",
                  [](const nb::bytes& bytes) {
                    return v1::Game::from_replay({bytes.c_str(), bytes.size()});
                  })
      .def_static("load_replay", &v1::Game::load_replay);

  nb::class_<v1::Bot>(module, "Bot")
      .def(nb::init<std::string_view, const v1::Game&, int>())
      .def("choose", [](v1::Bot& bot, const v1::Game& game) { return static_cast<int>(bot.choose(game)); })
      .def("play", &v1::Bot::play);
}

}  // namespace wakka::python
