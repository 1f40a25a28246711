#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Lessons& route);
ScreenPtr screen_for(Context& context, const route::Lesson& route);
ScreenPtr screen_for(Context& context, const route::Coach& route);

}  // namespace wakka
