#include "bindings.hpp"
#include "core/limits.hpp"
#include "games/house.hpp"
#include "games/minds/all_minds.hpp"
#include "platform/console.hpp"

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param): nanobind's own signature.
  using namespace wakka::python;
  // Objects that live until the interpreter ends are no leak worth a report.
  nb::set_leak_warnings(false);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const wakka::FileError& error) {
      PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.cause(), error.what()).ptr());
    } catch (const wakka::Error& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
  });
  module.attr("version") = WAKKA_VERSION;
  module.attr("action_count") = wakka::input_count;
  module.attr("max_level") = wakka::max_level;
  module.attr("max_lives") = wakka::max_lives;
  module.attr("min_budget") = wakka::min_budget;
  module.attr("max_budget") = wakka::max_budget;
  module.attr("max_threads") = wakka::max_threads;
  module.attr("min_maze_side") = wakka::min_generated_side;
  module.attr("max_maze_side") = wakka::max_maze_side;
  nb::list minds;
  for (const std::string_view name : wakka::mind_options().front().names) minds.append(name);
  module.attr("minds") = nb::tuple(minds);
  nb::list house_options;
  for (const wakka::Option& option : wakka::house_options()) house_options.append(option.key);
  module.attr("house_options") = nb::tuple(house_options);
  module.def("most_ghosts", [](const std::string& game, const std::string& ghosts) {
    return wakka::most_ghosts_in({.game = game, .options = {{"ghosts", ghosts}}});
  });
  module.def("prepare_standard_streams", wakka::prepare_standard_streams);
  auto game_class = bind_game(module);
  bind_course(module, game_class);
  bind_league(game_class);
  bind_film(game_class);
  bind_guest(module);
  bind_task(module);
  bind_environment(module);
  bind_environments(module);
}
