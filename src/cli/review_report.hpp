#pragma once

#include "agents/coach/review.hpp"

namespace wakka {

/// Prints each death as soon as it is judged, and without `json` the game's other losses too.
void print_review(Review review, bool json);

}  // namespace wakka
