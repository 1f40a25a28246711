#pragma once

#include <vector>

#include "net/protocol/messages.hpp"

namespace wakka::net {

/// The present, for a client that steers: the server's time at which what it sends now will have arrived. So a far
/// client plays further ahead than a near one, and the sticks of both come in time.
class ServerClock {
 public:
  void take(const Pong& pong);
  /// Forgets a network that has been left. The clock goes on as it was until it knows the next.
  void start_afresh() { delays_.clear(); }
  /// Whether it has heard enough to know the jitter.
  bool is_steady() const { return delays_.size() >= window / 2; }

  /// It never jumps to a small correction, but runs a little fast or slow for a while.
  Micros read(Micros now);

 private:
  static constexpr std::size_t window = 16;

  std::vector<Micros> delays_;  ///< Each includes the difference between the two clocks.
  Micros wanted_{};
  Micros offset_{};
  Micros read_at_{};
};

}  // namespace wakka::net
