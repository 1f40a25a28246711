#include "net/client/server_clock.hpp"

namespace wakka::net {

void ServerClock::take(const Pong& pong) {
  // A longer delay is a stall, and to allow for it would only make every guess a longer one.
  constexpr std::chrono::milliseconds most_jitter{50};
  constexpr std::chrono::milliseconds far_out{200};
  if (delays_.size() == window) delays_.erase(delays_.begin());
  delays_.push_back(pong.arrived - pong.sent);
  std::vector<Micros> sorted = delays_;
  std::ranges::sort(sorted);
  wanted_ = std::min(sorted.back(), sorted[(sorted.size() - 1) / 2] + most_jitter);
  if (std::chrono::abs(wanted_ - offset_) > far_out || delays_.size() == 1) offset_ = wanted_;
}

Micros ServerClock::read(Micros now) {
  const Micros most = (now - std::exchange(read_at_, now)) / 20;
  offset_ += std::clamp(wanted_ - offset_, -most, most);
  return now + offset_;
}

}  // namespace wakka::net
