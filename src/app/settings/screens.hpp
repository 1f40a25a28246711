#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Settings& route);
ScreenPtr screen_for(Context& context, const route::Keys& route);

}  // namespace wakka
