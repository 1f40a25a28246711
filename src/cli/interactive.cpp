#include "cli/interactive.hpp"

#include "cli/output.hpp"
#include "core/error.hpp"
#include "frontends/sdl/sdl_frontend.hpp"

namespace wakka {

void run_interactively(bool in_terminal, const std::function<void(Shell&)>& open) {
  if (in_terminal || !display_available())
    throw Error("there is no display to open a window on; 'wakka run' plays without one");
  App app({.folders = Folders::of_user()});
  open(app.shell());
  const std::size_t said = app.shell().warnings().size();
  for (const std::string& warning : app.shell().warnings()) say(warning);
  run_in_window(app);
  app.shell().quit();
  for (const std::string& warning : std::span(app.shell().warnings()).subspan(said)) say(warning);
}

}  // namespace wakka
