#pragma once

// Maps of the Tiled editor, as JSON or as TMX.

#include "maze/files/reading.hpp"

namespace wakka {

/// The tiles' global ids are the signs. Of several layers, each cell has the topmost tile that can be seen.
SignGrid read_tiled_map(std::string_view text);

/// For reading mazes in every format, these too.
inline ReadOptions with_tiled(Legend legend = {}) { return {std::move(legend), read_tiled_map}; }

}  // namespace wakka
