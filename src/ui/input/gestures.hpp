#pragma once

#include "ui/input/receiver.hpp"
#include "ui/input/slips.hpp"
#include "ui/layout/layout.hpp"

namespace wakka {

/// What a mouse or one finger did.
struct PointerEvent {
  enum class Kind : std::uint8_t { down, move, up, cancel };
  enum class Tool : std::uint8_t { left_button, middle_button, right_button, finger };

  Kind kind = Kind::move;
  Tool tool = Tool::finger;
  int id = 0;  ///< Of the finger.
  Pixel at;
};

/// What the pointers are on.
struct Surface {
  const Page& page;
  const Layout& layout;
  ViewState& view;
  double density;
  int width;

  void pan(double across, double down) const;
  /// Keeps what is under `around` in its place.
  void zoom(double factor, Pixel around) const;
};

/// Tells taps, holds, swipes, strokes, scrolls and pinches apart, for each finger by itself.
class Gestures {
 public:
  explicit Gestures(Receiver& receiver) : receiver_(receiver) {}

  void handle(const PointerEvent& event, const Surface& surface);
  void advance(Micros elapsed, const Surface& surface);

 private:
  enum class Gesture : std::uint8_t {
    undecided,
    holding,
    swiping,
    pressing_an_arrow,
    sliding,
    scrolling,
    seeking,
    drawing,
    panning,
    spent
  };

  struct Contact {
    int id;
    PointerEvent::Tool tool;
    int screen;
    Pixel start;
    Pixel last;
    Target target;
    Rect area;         ///< Of the button that it went down on.
    std::string name;  ///< Of that button.
    Control half;      ///< Of the screen, in which it went down.
    Gesture gesture = Gesture::undecided;
    Micros age{};
    Micros still_for{};
    bool is_a_slip = false;
    std::optional<Direction> arrow;  ///< That of the thumb pad which it is on.
  };

  void begin(Contact& contact, const Surface& surface);
  void begin_on_still_board(Contact& contact, const Surface& surface);
  void hold(Contact& contact);
  void move(Contact& contact, Pixel to, const Surface& surface);
  void press_arrow(Contact& contact, Direction arrow, Gesture gesture);
  void slide(Contact& contact, Pixel to, const Surface& surface);
  void swipe(Contact& contact, Pixel to, const Surface& surface);
  void pan(const Contact& contact, Pixel to, const Surface& surface) const;
  void end(Contact& contact, bool lifted, const Surface& surface);

  Receiver& receiver_;
  Slips slips_;
  std::vector<Contact> contacts_;
  std::optional<Pixel> mouse_;
  int scrolled_ = 0;        ///< By a finger, since the last frame.
  double glide_speed_ = 0;  ///< In pixels a second.
  int glide_screen_ = 0;
};

}  // namespace wakka
