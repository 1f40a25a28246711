#include "ui/input/held_presses.hpp"

#include <algorithm>

namespace wakka {

void HeldPresses::hold(const Press& press, int screen, bool needs_repeating) {
  constexpr Micros first_delay{380'000};
  release(press.source);
  held_.push_back(
      {press, screen, needs_repeating && repeats(press.command) ? std::optional(first_delay) : std::nullopt});
}

const HeldPresses::Held* HeldPresses::find(const std::string& source) const {
  const auto found = std::ranges::find(held_, source, [](const Held& held) { return held.press.source; });
  return found == held_.end() ? nullptr : &*found;
}

std::optional<Press> HeldPresses::release(const std::string& source) {
  const Held* held = find(source);
  if (held == nullptr) return std::nullopt;
  Press press = held->press;
  held_.erase(held_.begin() + (held - held_.data()));
  return press;
}

std::vector<Press> HeldPresses::advance(Micros elapsed, int screen) {
  constexpr Micros interval{90'000};
  std::vector<Press> due;
  for (Held& held : held_) {
    if (held.screen != screen) held.until_repeat.reset();
    if (!held.until_repeat) continue;
    *held.until_repeat -= elapsed;
    if (*held.until_repeat > Micros{}) continue;
    *held.until_repeat += interval;
    due.push_back(held.press);
    due.back().repeat = true;
  }
  return due;
}

}  // namespace wakka
