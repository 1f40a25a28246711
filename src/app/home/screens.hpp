#pragma once

#include "app/screen/screen.hpp"

namespace wakka {

ScreenPtr screen_for(Context& context, const route::Home& route);
ScreenPtr screen_for(Context& context, const route::Title& route);
ScreenPtr screen_for(Context& context, const route::Options& route);
ScreenPtr screen_for(Context& context, const route::Help& route);
ScreenPtr screen_for(Context& context, const route::Scores& route);
ScreenPtr screen_for(Context& context, const route::UnfinishedGames& route);

}  // namespace wakka
