#pragma once

// How a game differs from the usual one. A score means little without that, so it is shown wherever a score is.

#include <string>

#include "games/shared/setup.hpp"

namespace wakka {

/// "from level 13, 99 lives, fast, in 'My maze'", or nothing for the usual game.
std::string conditions_of(const Setup& setup);
/// The same without the maze and the options that have a top ten of their own, which the top ten's name gives.
std::string conditions_within_top_ten(const Setup& setup);

/// "70 (1 life)", or just "70".
std::string with_conditions(std::string_view text, std::string_view conditions);

}  // namespace wakka
