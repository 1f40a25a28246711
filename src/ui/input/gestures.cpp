#include "ui/input/gestures.hpp"

#include <cmath>

#include "core/text.hpp"

namespace wakka {
namespace {

// In points.
constexpr int scroll_slack = 8;
constexpr int swipe_length = 18;
constexpr int finger_width = 24;
constexpr double slowest_glide = 60;

constexpr Micros hold_time{350'000};
/// A finger that stays longer on a board is resting there.
constexpr Micros longest_tap{450'000};
/// A finger on the thumb pad may be about to swipe. It has this long to begin, and three times as long once it moves.
constexpr Micros time_to_begin_a_swipe{45'000};
/// A stroke on the pad that stops for this long, or lifts, short of another arrow was a slow swipe.
constexpr Micros end_of_a_stroke{100'000};

double distance(Pixel a, Pixel b) { return std::hypot(a.x - b.x, a.y - b.y); }
std::string source_of(int id) { return concat("pointer-", id); }

}  // namespace

void Surface::pan(double across, double down) const {
  if (layout.board.width == 0) return;
  // The layout may be from before the last zoom.
  const double grown = view.zoom / layout.view.zoom;
  view.middle_x -= across / (layout.board.width * grown);
  view.middle_y -= down / (layout.board.height * grown);
}

void Surface::zoom(double factor, Pixel around) const {
  const Pixel middle = layout.hotspots.board.middle();
  factor = std::clamp(view.zoom * factor, 1.0, layout.closest_zoom) / view.zoom;
  view.zoom *= factor;
  pan((around.x - middle.x) * (1 - factor), (around.y - middle.y) * (1 - factor));
}

void Gestures::handle(const PointerEvent& event, const Surface& surface) {
  using enum PointerEvent::Kind;
  const bool is_finger = event.tool == PointerEvent::Tool::finger;
  const int id = is_finger ? event.id : -1;
  const auto contact = std::ranges::find(contacts_, id, &Contact::id);
  const Hotspots& hotspots = surface.layout.hotspots;
  if (contact != contacts_.end() && contact->screen != surface.page.id && contact->gesture != Gesture::holding)
    contact->gesture = Gesture::spent;

  if (event.kind == PointerEvent::Kind::move) {
    if (contact != contacts_.end()) this->move(*contact, event.at, surface);
    // A window that opens under a resting mouse must not change what Enter does.
    const bool has_moved = !is_finger && std::exchange(mouse_, event.at).value_or(event.at) != event.at;
    if (contact == contacts_.end() && has_moved) receiver_.point(Pointing::hover, {.row = hotspots.at(event.at).row});
  } else if (contact != contacts_.end()) {
    Contact ended = std::move(*contact);
    contacts_.erase(contact);
    end(ended, event.kind == up && (ended.area.width == 0 || ended.area.contains(event.at)), surface);
  }
  if (event.kind == down) {
    const Hotspots::Area* area = hotspots.area_at(event.at);
    begin(contacts_.emplace_back(Contact{id, event.tool, surface.page.id, event.at, event.at, hotspots.at(event.at),
                                         area == nullptr ? Rect{} : area->visible, area == nullptr ? "" : area->name,
                                         Control::half(2 * event.at.x >= surface.width)}),
          surface);
    receiver_.use(is_finger ? Device::touch : Device::keyboard);
  }

  const auto pressing = std::ranges::find_if(
      contacts_, [](const Contact& any) { return any.area.width > 0 && any.gesture <= Gesture::holding; });
  surface.view.pressed = pressing != contacts_.end();
  surface.view.pointer = surface.view.pressed ? std::optional(pressing->last) : std::nullopt;
  if (!is_finger) surface.view.pointer = event.at;
}

void Gestures::begin(Contact& contact, const Surface& surface) {
  const Target& target = contact.target;
  const bool stops_a_glide = std::abs(std::exchange(glide_speed_, 0)) > 4 * slowest_glide * surface.density;
  contact.is_a_slip = slips_.is_a_slip(surface.page, contact.name, contact.start, finger_width * surface.density);
  if (stops_a_glide && surface.layout.scrolling.contains(contact.start)) {
    contact.gesture = Gesture::scrolling;
  } else if (contact.is_a_slip) {
    return;  // It may yet be a swipe.
  } else if (const std::optional<Direction> arrow = surface.layout.hotspots.arrow_at(contact.start)) {
    contact.arrow = arrow;
  } else if (surface.page[block::board].drag != Drag::steers && surface.layout.hotspots.board.contains(contact.start)) {
    begin_on_still_board(contact, surface);
  } else if (contact.tool == PointerEvent::Tool::middle_button || contact.tool == PointerEvent::Tool::right_button) {
    contact.gesture = Gesture::spent;
  } else if (target.permille || (target.tile && contact.tool != PointerEvent::Tool::finger)) {
    contact.gesture = target.permille ? Gesture::seeking : Gesture::spent;
    receiver_.point(Pointing::press, target);
  } else if (target.press && repeats(target.press->command) && !target.row) {
    hold(contact);
  }
}

void Gestures::begin_on_still_board(Contact& contact, const Surface& surface) {
  const auto other = std::ranges::find_if(
      contacts_, [](const Contact& any) { return any.gesture == Gesture::drawing || any.gesture == Gesture::panning; });
  if (other != contacts_.end()) {
    // The first finger of a pinch has already drawn a little.
    if (std::exchange(other->gesture, Gesture::panning) == Gesture::drawing) receiver_.point(Pointing::cancel, {});
    contact.gesture = Gesture::panning;
  } else if (surface.page[block::board].drag == Drag::pans || contact.tool == PointerEvent::Tool::middle_button) {
    contact.gesture = Gesture::panning;
  } else {
    contact.gesture = Gesture::drawing;
    receiver_.point(contact.tool == PointerEvent::Tool::right_button ? Pointing::second_press : Pointing::press,
                    contact.target);
  }
}

void Gestures::hold(Contact& contact) {
  contact.gesture = Gesture::holding;
  Press press = *contact.target.press;
  press.source = source_of(contact.id);
  if (contact.target.row) receiver_.point(Pointing::hover, {.row = contact.target.row});
  receiver_.hold(press);
}

void Gestures::move(Contact& contact, Pixel to, const Surface& surface) {
  const Hotspots& hotspots = surface.layout.hotspots;
  const bool may_wander = contact.gesture == Gesture::undecided && contact.tool == PointerEvent::Tool::finger;
  if (may_wander && surface.layout.scrolling.contains(contact.start)) {
    if (distance(contact.start, to) > scroll_slack * surface.density) contact.gesture = Gesture::scrolling;
  } else if (contact.gesture == Gesture::swiping || (may_wander && !contact.target.press && !surface.page.has_menu())) {
    swipe(contact, to, surface);
  } else if (contact.gesture == Gesture::pressing_an_arrow || contact.gesture == Gesture::sliding) {
    slide(contact, to, surface);
  }
  if (contact.gesture == Gesture::scrolling) {
    surface.view.scroll += contact.last.y - to.y;
    scrolled_ += contact.last.y - to.y;
    glide_screen_ = contact.screen;
  }
  if (contact.gesture == Gesture::seeking) receiver_.point(Pointing::drag, {.permille = hotspots.permille_at(to)});
  if (contact.gesture == Gesture::drawing) receiver_.point(Pointing::drag, {.tile = hotspots.at(to).tile});
  if (contact.gesture == Gesture::panning) pan(contact, to, surface);
  contact.last = to;
  contact.still_for = {};
}

void Gestures::press_arrow(Contact& contact, Direction arrow, Gesture gesture) {
  contact.arrow = arrow;
  contact.gesture = gesture;
  receiver_.send({.command = command_for(arrow), .latches = true, .control = contact.half});
}

/// A thumb presses each arrow that it slides onto. One that slips off the pad swipes.
void Gestures::slide(Contact& contact, Pixel to, const Surface& surface) {
  const std::optional<Direction> arrow = surface.layout.hotspots.arrow_at(to);
  if (arrow && arrow != contact.arrow) press_arrow(contact, *arrow, Gesture::sliding);
  if (arrow && contact.gesture == Gesture::sliding) contact.start = to;
  if (!arrow) swipe(contact, to, surface);
}

/// The finger need not lift between turns.
void Gestures::swipe(Contact& contact, Pixel to, const Surface& surface) {
  const Pixel from = contact.start;
  if (distance(from, to) < swipe_length * surface.density) return;
  const bool sideways = std::abs(to.x - from.x) > std::abs(to.y - from.y);
  const Direction way =
      (directions_towards(from, to) & (sideways ? horizontal_directions : vertical_directions)).first();
  receiver_.send({.command = command_for(way), .latches = true, .control = contact.half});
  for (Contact& resting : contacts_) {
    resting.age = std::max(resting.age, longest_tap);
    if (resting.gesture == Gesture::undecided) resting.arrow.reset();
  }
  contact.gesture = Gesture::swiping;
  contact.start = to;
}

void Gestures::pan(const Contact& contact, Pixel to, const Surface& surface) const {
  const auto other = std::ranges::find_if(
      contacts_, [&](const Contact& any) { return any.id != contact.id && any.gesture == Gesture::panning; });
  const double share = other == contacts_.end() ? 1 : 0.5;
  surface.pan(share * (to.x - contact.last.x), share * (to.y - contact.last.y));
  if (other == contacts_.end()) return;
  surface.zoom(std::max(distance(to, other->last), 1.0) / std::max(distance(contact.last, other->last), 1.0),
               {(to.x + other->last.x) / 2, (to.y + other->last.y) / 2});
}

void Gestures::end(Contact& contact, bool lifted, const Surface& surface) {
  if (contact.gesture == Gesture::pressing_an_arrow && lifted) swipe(contact, contact.last, surface);
  if (contact.gesture == Gesture::undecided && contact.arrow && lifted)
    press_arrow(contact, *contact.arrow, Gesture::spent);
  if (contact.gesture == Gesture::holding) receiver_.let_go(source_of(contact.id));
  if (contact.gesture == Gesture::drawing) receiver_.point(Pointing::release, {});
  const bool is_a_tap =
      contact.gesture == Gesture::undecided && lifted && (contact.target.press || contact.age < longest_tap);
  if (!is_a_tap || contact.is_a_slip) return;
  if (contact.target.press) slips_.tapped(contact.screen, contact.name, contact.start);
  receiver_.point(Pointing::press, contact.target);
}

void Gestures::advance(Micros elapsed, const Surface& surface) {
  slips_.advance(elapsed, surface.page);
  for (Contact& contact : contacts_) {
    contact.age += elapsed;
    contact.still_for += elapsed;
    if (contact.gesture == Gesture::pressing_an_arrow && contact.still_for > end_of_a_stroke)
      swipe(contact, contact.last, surface);
    const int patience = distance(contact.start, contact.last) > scroll_slack * surface.density ? 3 : 1;
    if (contact.gesture == Gesture::undecided && contact.arrow && contact.age > patience * time_to_begin_a_swipe &&
        contact.screen == surface.page.id)
      press_arrow(contact, *contact.arrow, Gesture::pressing_an_arrow);
    // In a list a finger may be about to scroll, so it must stay a while before it counts as holding.
    const bool could_repeat = contact.target.press && repeats(contact.target.press->command);
    if (contact.gesture == Gesture::undecided && could_repeat && contact.age > hold_time &&
        contact.screen == surface.page.id)
      hold(contact);
  }
  const double seconds = std::chrono::duration<double>(elapsed).count();
  if (seconds <= 0) return;
  if (std::ranges::count(contacts_, Gesture::scrolling, &Contact::gesture) > 0) {
    glide_speed_ = std::lerp(glide_speed_, std::exchange(scrolled_, 0) / seconds, 0.5);
  } else if (std::abs(glide_speed_) > slowest_glide * surface.density && glide_screen_ == surface.page.id) {
    surface.view.scroll += static_cast<int>(glide_speed_ * seconds);
    glide_speed_ *= std::exp(-4 * seconds);
  } else {
    glide_speed_ = scrolled_ = 0;
  }
}

}  // namespace wakka
