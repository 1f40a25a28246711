#pragma once

#include "maze/legend.hpp"

namespace wakka {

/// The first maze in a text, whatever stands around it. Its rows may be bare, quoted, separated or in brackets. The
/// legend, if there is one, helps to tell it from other tables.
std::optional<SignGrid> find_grid(std::string_view text, const Legend& legend);

}  // namespace wakka
