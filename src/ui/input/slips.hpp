#pragma once

#include "ui/page/page.hpp"

namespace wakka {

/// Knows the taps that were meant for something that has gone: the second of a double tap, and those that go on after a
/// game has ended.
class Slips {
 public:
  /// Call as a finger or a button goes down. `name` is that of what it is on, and `reach` a finger's width.
  bool is_a_slip(const Page& page, const std::string& name, Pixel at, double reach);
  /// Call as a tap is acted on.
  void tapped(int screen, std::string name, Pixel at) { last_ = {screen, std::move(name), at, now_}; }
  void advance(Micros elapsed, const Page& page);

 private:
  struct Tap {
    int screen;
    std::string name;
    Pixel at;
    Micros time;
  };

  Micros now_{};
  std::optional<Tap> last_;
  int screen_ = 0;
  Micros deaf_until_{};
};

}  // namespace wakka
