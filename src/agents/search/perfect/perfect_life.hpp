#pragma once

#include <optional>

#include "agents/search/shared/effort.hpp"

namespace wakka {

/// The shortest inputs that it can find for one life of the arcade game in which no point is missed. A board that
/// `repeats` through a long game is searched much harder.
std::optional<std::vector<Input>> perfect_life(const Game& game, const Effort& effort, bool repeats);

}  // namespace wakka
