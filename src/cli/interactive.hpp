#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "app/screen/context.hpp"
#include "cli/output_file.hpp"

namespace wakka {

/// Runs the app in a window, or in the terminal if asked or if there is no display. `open` gives it its first screen.
void run_interactively(bool in_terminal, const std::function<void(Context&)>& open, const OutputFile& record = {});

/// Adds `--language`, for a command that opens screens.
void add_language_flag(CLI::App& command);

/// Whether `run_interactively` would find a window or a terminal.
bool has_a_screen(bool in_terminal);

}  // namespace wakka
