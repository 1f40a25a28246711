#include "app/touch.hpp"

#include <cstdlib>

namespace wakka {

void Finger::press(App& app, Pixel at, const Locate& locate) {
  const Target target = locate(at);
  const bool drags = target.permille || (target.tile && app.page().takes_drags);
  doing_ = drags ? Doing::dragging : Doing::undecided;
  anchor_ = at;
  last_swipe_.reset();
  if (drags) app.point(Pointing::press, target);
}

void Finger::move(App& app, Pixel at, int swipe_length, const Locate& locate) {
  if (doing_ == Doing::dragging) app.point(Pointing::drag, locate(at));
  if (doing_ == Doing::nothing || doing_ == Doing::dragging ||
      squared_distance(at, anchor_) < swipe_length * swipe_length)
    return;
  const bool sideways = std::abs(at.x - anchor_.x) > std::abs(at.y - anchor_.y);
  const Direction way =
      (directions_towards(anchor_, at) & (sideways ? horizontal_directions : vertical_directions)).first();
  // The finger need not lift between turns. In a list it keeps scrolling.
  if (way != last_swipe_ || (!sideways && app.page().has_menu()))
    app.press({.name = std::string(name_of(way)), .latches = true});
  doing_ = Doing::swiping;
  anchor_ = at;
  last_swipe_ = way;
}

void Finger::lift(App& app, const Locate& locate) {
  if (doing_ == Doing::undecided) app.point(Pointing::press, locate(anchor_));
  if (doing_ != Doing::nothing) app.point(Pointing::release, {});
  doing_ = Doing::nothing;
}

}  // namespace wakka
