#pragma once

#include <optional>
#include <string_view>

#include "maze/grid/legend.hpp"

namespace wakka {

/// The first maze in a text, whatever stands around it. Its rows may be bare, quoted, separated or in brackets. The
/// legend, if there is one, helps to tell it from other tables.
std::optional<SignGrid> find_grid(std::string_view text, const Legend& legend);

/// The error for a text that has a long list and no grid, or nothing.
std::optional<Problem> fault_of_a_flat_list(std::string_view text);

}  // namespace wakka
