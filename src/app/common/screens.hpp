#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Dialog& route);
ScreenPtr screen_for(Context& context, const route::Menu& route);
ScreenPtr screen_for(Context& context, const route::Question& route);

}  // namespace wakka
