#pragma once

#include "app/app.hpp"

namespace wakka {

/// Whether a window can be opened.
bool display_available();

/// Lets the app use the desktop's clipboard, and shake its pads.
void add_desktop_services(Host& host);

/// Runs the app in a window until it ends.
void run_in_window(App& app);

}  // namespace wakka
