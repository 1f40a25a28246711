#pragma once

#include "app/shell.hpp"

namespace wakka {

/// Opens a maze in the editor. A file that it could not write back whole is saved under another name.
void open_in_editor(Shell& shell, const Entry& entry);

}  // namespace wakka
