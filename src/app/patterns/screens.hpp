#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::PatternMap& route);

}  // namespace wakka
