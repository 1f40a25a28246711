#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Daily& route);
ScreenPtr screen_for(Context& context, const route::Calendar& route);

}  // namespace wakka
