#pragma once

#include <CLI/CLI.hpp>

#include "core/path.hpp"

namespace wakka {

void add_play_command(CLI::App& program);
void add_learn_command(CLI::App& program);
void add_stats_command(CLI::App& program);
void add_run_command(CLI::App& program);
void add_solve_command(CLI::App& program);
void add_pattern_command(CLI::App& program);
void add_bench_command(CLI::App& program);
void add_trace_command(CLI::App& program);
void add_replay_command(CLI::App& program);
void add_maze_command(CLI::App& program);
void add_serve_command(CLI::App& program);
void add_backup_commands(CLI::App& program);

/// What `wakka` does with no command. A file, if one is named, opens on top of the menu.
void open_main_menu(bool in_terminal, const Path& file);

}  // namespace wakka
