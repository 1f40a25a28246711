// A short game's inputs as links of versions 3 and 4 have them: `L12N3U40`, a letter for the stick and then its ticks.
// N is for none.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/input.hpp"

namespace wakka {

/// Throws an `Error` that says what is wrong.
std::vector<Input> inputs_from_text(std::string_view text);

}  // namespace wakka
