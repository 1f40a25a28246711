#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Record& route);
ScreenPtr screen_for(Context& context, const route::Train& route);

}  // namespace wakka
