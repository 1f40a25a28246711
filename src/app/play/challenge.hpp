#pragma once

#include "app/play/launch.hpp"

namespace wakka {

/// Shows the score of a game that came by link, and offers to race it. The launch must have a rival.
void offer_challenge(Shell& shell, const Launch& race);

}  // namespace wakka
