#pragma once

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "ui/page/command.hpp"

namespace wakka {

/// The speed of practice and replays.
class SpeedControl {
 public:
  explicit SpeedControl(int fastest_percent) : fastest_(fastest_percent) {}

  bool press(const Press& press) {
    const bool slower = press.is(Command::slower);
    const bool faster = press.is(Command::faster);
    if (slower && notch_ > 0) --notch_;
    if (faster && percent() < fastest_) ++notch_;
    return slower || faster;
  }

  int percent() const { return notches[notch_]; }
  std::string text() const { return percent() < 100 ? concat(percent(), '%') : concat('x', percent() / 100); }

 private:
  static constexpr std::array notches{10, 25, 50, 75, 100, 200, 400, 1600, 6400};

  int fastest_;
  std::size_t notch_ = 4;
};

}  // namespace wakka
