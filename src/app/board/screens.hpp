#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Board& route);
ScreenPtr screen_for(Context& context, const route::Continue& route);

}  // namespace wakka
