#pragma once

#include "app/shell.hpp"

namespace wakka {

/// If the program last ended with a game or an unsaved maze open, says so once, and offers to go on with it.
void offer_what_was_rescued(Shell& shell);

}  // namespace wakka
