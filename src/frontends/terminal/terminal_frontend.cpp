#include "frontends/terminal/terminal_frontend.hpp"

#include <chrono>

#include "frontends/terminal/terminal.hpp"
#include "frontends/terminal/terminal_input.hpp"
#include "platform/console.hpp"
#include "platform/signals.hpp"
#include "ui/cells/page_cells.hpp"

namespace wakka {

bool terminal_available() { return is_terminal(stdin) && is_terminal(stdout); }

bool terminal_has_unicode() { return Terminal::has_unicode(); }

void run_in_terminal(App& app) {
  using Clock = std::chrono::steady_clock;
  constexpr int frame_ms = 25;
  catch_stop_signals();
  watch_for_suspension();  // Before curses starts: its own handler loses a Ctrl-Z that comes while it draws.
  Terminal terminal;
  Hotspots hotspots;
  for (Clock::time_point last = Clock::now(); app.running() && !stop_requested() && wait_for_input(frame_ms);) {
    if (suspension_requested()) {
      Terminal::hand_back();
      suspend_if_requested();
      Terminal::take_over();
    }
    // Time first: a key belongs to the ticks after it.
    const Micros elapsed = std::chrono::duration_cast<Micros>(Clock::now() - last);
    last += elapsed;
    if (was_suspended() || cells::is_too_small(Terminal::size())) {
      app.lose_focus();
    } else {
      app.advance(elapsed);
    }
    read_terminal_input(app, hotspots);
    cells::CellBuffer buffer(Terminal::size(), terminal.capabilities());
    hotspots = cells::draw_page(buffer, app.page());
    terminal.show(buffer);
  }
}

}  // namespace wakka
