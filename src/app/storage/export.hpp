#pragma once

// Files that the player asks to keep.

#include "app/shell.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// Saves the board that a timeline is on, or has just cleared, among the player's patterns.
void save_board_as_pattern(Shell& shell, const Timeline& timeline);

/// Gives the player a file: as a download, or else saved in `folder` under a name that is not taken.
void export_file(Shell& shell, const Path& folder, const std::string& name, const std::string& bytes);

}  // namespace wakka
