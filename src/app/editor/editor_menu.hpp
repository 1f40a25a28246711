#pragma once

#include "app/editor/workpiece.hpp"

namespace wakka {

/// What the editor does to the maze as a whole, beside the maze as it is now.
route::Menu editor_menu(Workpiece& work);

}  // namespace wakka
