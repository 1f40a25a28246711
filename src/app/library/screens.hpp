#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Library& route);
ScreenPtr screen_for(Context& context, const route::Details& route);
ScreenPtr screen_for(Context& context, const route::SeriesMazes& route);
ScreenPtr screen_for(Context& context, const route::Import& route);

}  // namespace wakka
