#pragma once

#include "app/app.hpp"

namespace wakka {

/// Whether a window can be opened.
bool display_available();

/// Lets the app use the desktop's clipboard.
void add_clipboard(Host& host);

/// Runs the app in a window until it ends.
void run_in_window(App& app);

}  // namespace wakka
