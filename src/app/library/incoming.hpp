#pragma once

// What the player drops, picks or pastes.

#include "app/shell.hpp"

namespace wakka {

/// Opens a replay, a maze, a series or a pattern, whichever the bytes are.
void open_file(Shell& shell, const Path& name, std::string_view bytes);

/// The same for text, which may also be a link or the name of a file.
void open_pasted(Shell& shell, std::string_view text);

}  // namespace wakka
