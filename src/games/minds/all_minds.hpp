#pragma once

#include "core/box.hpp"
#include "games/shared/minds.hpp"

namespace wakka {

std::span<const Mind> all_minds();

/// `mind_1` to `mind_4`. Their values are `own` and then those minds' names.
std::span<const Option> mind_options();
inline constexpr std::string_view own_mind = "own";

/// Null if that ghost keeps its own.
const Mind* mind_in(const Setup& setup, std::size_t ghost);
/// Those of the first `ghosts`, or nothing if all keep their own. They have yet to be given a seed and a maze.
Box<Minds> minds_in(const Setup& setup, std::size_t ghosts);

}  // namespace wakka
