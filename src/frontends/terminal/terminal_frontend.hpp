#pragma once

#include "app/app.hpp"

namespace wakka {

/// Whether standard input and output are both a terminal.
bool terminal_available();
bool terminal_has_unicode();

/// Runs the app in the terminal until it ends, and leaves the terminal as it was.
void run_in_terminal(App& app);

}  // namespace wakka
