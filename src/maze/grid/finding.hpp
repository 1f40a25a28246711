#pragma once

#include <optional>
#include <string_view>

#include "maze/grid/sign_grid.hpp"

namespace wakka {

/// The grid in a text, whatever stands around it. Its rows may be bare, quoted, separated or in brackets.
std::optional<SignGrid> find_grid(std::string_view text);

/// A number in its plainest spelling: "7" for "07", "0x07" or "7.0". Any other sign stays as it is.
std::string plain_sign(std::string_view sign);

}  // namespace wakka
