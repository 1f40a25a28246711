#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Summary& route);
ScreenPtr screen_for(Context& context, const route::ContestResult& route);

}  // namespace wakka
