#include "frontends/terminal/terminal_frontend.hpp"

#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

#include "app/stop_signals.hpp"
#include "frontends/terminal/terminal.hpp"
#include "view/cells/page_cells.hpp"

namespace wakka {
namespace {

volatile std::sig_atomic_t was_suspended = 0;

/// Waits for a key or the next frame. Returns false if the terminal has gone.
bool wait_for_input() {
  constexpr int frame_ms = 25;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  ::poll(&input, 1, frame_ms);
  return (input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

}  // namespace

bool terminal_available() { return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0; }

void run_in_terminal(App& app) {
  using Clock = std::chrono::steady_clock;
  catch_stop_signals();
  std::signal(SIGCONT, [](int) { was_suspended = 1; });
  Terminal terminal;
  Hotspots hotspots;
  for (Clock::time_point last = Clock::now(); app.running() && !told_to_stop() && wait_for_input();) {
    // Time first: a key belongs to the ticks after it.
    const Micros elapsed = std::chrono::duration_cast<Micros>(Clock::now() - last);
    last += elapsed;
    if (was_suspended != 0 || cells::is_too_small(Terminal::size())) {
      was_suspended = 0;
      app.lose_focus();
    } else {
      app.advance(elapsed);
    }
    Terminal::read_input(app, hotspots);
    cells::Sheet sheet(Terminal::size(), terminal.abilities());
    hotspots = cells::draw_page(sheet, app.page());
    terminal.show(sheet);
  }
}

}  // namespace wakka
