#pragma once

#include "app/app.hpp"

namespace wakka {

/// Passes on the keys, clicks and pasted text that are waiting. A `Terminal` must be open.
void read_terminal_input(App& app, const Hotspots& hotspots);

}  // namespace wakka
