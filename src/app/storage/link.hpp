#pragma once

// The fragment of a link to the browser version: `game=trail&seed=7&maze=classic`.

#include <string>
#include <string_view>

#include "app/play/launch.hpp"

namespace wakka {

std::string link_to(const Setup& setup);

/// Throws an `Error` that says what is wrong with the link.
Launch read_link(std::string_view fragment);

}  // namespace wakka
