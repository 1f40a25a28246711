#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Challenge& route);
ScreenPtr screen_for(Context& context, const route::Friends& route);

}  // namespace wakka
