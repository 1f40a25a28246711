#pragma once

#include <vector>

#include "view/camera.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

/// Lists the parts of a screen outside which one scene of `Game::describe` looks just like the one before. Returns
/// false if more has changed than the figures, the food and the score.
bool find_changes(const Scene& before, const Scene& scene, const Theme& theme, Size screen, std::vector<Rect>& parts);

}  // namespace wakka
