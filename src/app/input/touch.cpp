#include "app/input/touch.hpp"

#include <cstdlib>

namespace wakka {

void TouchTracker::press(App& app, Pixel at, const Locate& locate) {
  const Target target = locate(at);
  const bool drags = target.permille || (target.tile && app.page().takes_drags);
  gesture_ = drags ? Gesture::dragging : Gesture::undecided;
  anchor_ = at;
  last_swipe_.reset();
  if (drags) app.point(Pointing::press, target);
}

void TouchTracker::move(App& app, Pixel at, int swipe_length, const Locate& locate) {
  if (gesture_ == Gesture::dragging) app.point(Pointing::drag, locate(at));
  if (gesture_ == Gesture::nothing || gesture_ == Gesture::dragging ||
      squared_distance(at, anchor_) < swipe_length * swipe_length)
    return;
  const bool sideways = std::abs(at.x - anchor_.x) > std::abs(at.y - anchor_.y);
  const Direction way =
      (directions_towards(anchor_, at) & (sideways ? horizontal_directions : vertical_directions)).first();
  // The finger need not lift between turns. In a list it keeps scrolling.
  if (way != last_swipe_ || (!sideways && app.page().has_menu()))
    app.press({.name = std::string(name_of(way)), .latches = true});
  gesture_ = Gesture::swiping;
  anchor_ = at;
  last_swipe_ = way;
}

void TouchTracker::lift(App& app, const Locate& locate) {
  if (gesture_ == Gesture::undecided) app.point(Pointing::press, locate(anchor_));
  if (gesture_ != Gesture::nothing) app.point(Pointing::release, {});
  gesture_ = Gesture::nothing;
}

}  // namespace wakka
