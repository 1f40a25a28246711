#include "cli/interactive.hpp"

#include "cli/output.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "frontends/sdl/sdl_frontend.hpp"
#include "media/qr_code.hpp"
#include "platform/console.hpp"
#include "platform/system.hpp"
#include "server/client_socket.hpp"
#include "ui/languages.hpp"

#ifdef WAKKA_TERMINAL
#include "frontends/terminal/terminal_frontend.hpp"
#endif

namespace wakka {
namespace {

const Language* language_asked_for = nullptr;

using FrontEnd = void (*)(App&);

FrontEnd choose_front_end(bool in_terminal) {
  if (!in_terminal && display_available()) return run_in_window;
#ifdef WAKKA_TERMINAL
  if (terminal_available()) return run_in_terminal;
  const char* why = in_terminal ? "standard input and output must be a terminal"
                                : "there is no display to open a window on, and no terminal";
#else
  if (in_terminal) throw UsageError("on Windows the game is played in a window; leave out --terminal");
  const char* why = "there is no display to open a window on";
#endif
  throw Error(why, "; 'wakka run' plays without one");
}

}  // namespace

void add_language_flag(CLI::App& command) {
  const auto choose = [](const std::string& tag) {
    language_asked_for = language_for(tag);
    if (language_asked_for == nullptr) throw UsageError(no_such_language(tag));
  };
  command
      .add_option_function<std::string>(
          "--language", choose, "The language of the screens, such as es or zh (default: the setting, or the system's)")
      ->type_name("TAG");
}

bool has_a_screen(bool in_terminal) {
  try {
    return choose_front_end(in_terminal) != nullptr;
  } catch (const Error&) {
    return false;
  }
}

void run_interactively(bool in_terminal, const std::function<void(Context&)>& open, const OutputFile& record) {
  const FrontEnd run = choose_front_end(in_terminal);
  const bool in_window = run == run_in_window;
  if (in_window) close_own_console();
  Host host{.folders = Folders::of_user(),
            .has_pixels = in_window,
            .has_sound = in_window,
            .reports_releases = in_window,
            .has_fullscreen = in_window,
            .languages = system_languages(),
            .language = language_asked_for,
            .connect = connect_to_room,
            .qr_code = qr_code_of};
  if (in_window) add_desktop_services(host);
#ifdef WAKKA_TERMINAL
  host.has_unicode = in_window || terminal_has_unicode();
#endif
  if (!in_window) host.ring_bell = [] { write_text(stderr, "\a"); };
  host.make_room_to_record = [&record, is_made = false]() mutable {
    std::string news = is_made ? "" : record.make_room();
    is_made = true;
    return news;
  };
  App app(std::move(host));
  open(app.context());
  std::size_t said = 0;
  const auto pass_on_warnings = [&] {
    for (const std::vector<std::string>& warnings = app.context().warnings(); said < warnings.size(); ++said)
      say(warnings[said]);
  };
  pass_on_warnings();
  run(app);
  app.navigator().quit();
  pass_on_warnings();
}

}  // namespace wakka
