#pragma once

#include "maze/grid/blocks.hpp"
#include "maze/grid/sign_grid.hpp"

namespace wakka {

/// The cells of a block, without its headings and indentation. A row of another width is an error. With `keeps_margin`
/// the blanks round bare rows are cells too.
SignGrid grid_of(Block block, bool is_of_characters, bool keeps_margin);

}  // namespace wakka
