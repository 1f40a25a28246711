#pragma once

#include <string>

#include "games/shared/contract.hpp"

namespace wakka {

/// One number that pins a game's behaviour: a hash of many bot games, tick by tick. It must be the same on every
/// platform and in every build, so a change that leaves it alone has changed no rule that those games meet.
std::string signature_of(const GameInfo& info);

}  // namespace wakka
