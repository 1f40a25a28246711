#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Join& route);
ScreenPtr screen_for(Context& context, const route::Online& route);
ScreenPtr screen_for(Context& context, const route::Room& route);
ScreenPtr screen_for(Context& context, const route::LiveBoard& route);

}  // namespace wakka
