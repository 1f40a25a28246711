#include "cli/interactive.hpp"

#include "cli/output.hpp"
#include "core/error.hpp"
#include "frontends/sdl/sdl_frontend.hpp"
#include "frontends/terminal/terminal_frontend.hpp"

namespace wakka {

void run_interactively(bool in_terminal, const std::function<void(Shell&)>& open) {
  const bool in_window = !in_terminal && display_available();
  if (!in_window && !terminal_available()) {
    throw Error(in_terminal ? "standard input and output must be a terminal"
                            : "there is no display to open a window on, and no terminal",
                "; 'wakka run' plays without one");
  }
  Host host{
      .folders = Folders::of_user(), .has_pixels = in_window, .has_sound = in_window, .reports_releases = in_window};
  if (in_window) add_clipboard(host);
  App app(std::move(host));
  open(app.shell());
  std::size_t said = 0;
  const auto pass_on_warnings = [&] {
    for (const std::vector<std::string>& warnings = app.shell().warnings(); said < warnings.size(); ++said)
      say(warnings[said]);
  };
  pass_on_warnings();
  (in_window ? run_in_window : run_in_terminal)(app);
  app.shell().quit();
  pass_on_warnings();
}

}  // namespace wakka
