#pragma once

#include "maze/grid/blocks.hpp"

namespace wakka {

/// The flat lists whose lines are not their rows, as when a formatter has wrapped them, each with the rows that its
/// walls show. `lists` is the cutting of that kind.
std::vector<Block> folded_lists_in(const Cutting& lists);

}  // namespace wakka
