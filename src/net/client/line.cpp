#include "net/client/line.hpp"

namespace wakka::net {

std::optional<std::string> Line::receive(Micros now) {
  std::optional<std::string> frame = socket_ ? socket_->receive() : std::nullopt;
  if (!frame || stage_ == Stage::connecting) return std::nullopt;
  heard_at_ = now;
  stage_ = Stage::up;
  failures_ = 0;
  return frame;
}

void Line::take(const Pong& pong) {
  clock_.take(pong);
  last_pong_ = pong.arrived;
}

/// A socket that was asked for while the network was down may hang for long after it is back, so it is given up soon.
/// When that has not helped, every fourth gets the time that a slow network needs.
Micros Line::time_allowed(Micros patience) const {
  using namespace std::chrono_literals;
  if (stage_ == Stage::up) return patience;
  const bool is_the_first = last_pong_ == Micros{};
  const bool is_a_long_try = failures_ >= 8 && failures_ % 4 == 0;
  if (stage_ == Stage::greeting) return is_the_first || is_a_long_try ? 15s : 3s + 2 * last_handshake_;
  if (is_the_first) return 8s;
  return is_a_long_try ? 4s : std::max<Micros>(1s, 2 * last_handshake_);
}

void Line::advance(Micros now, Micros patience, bool is_away) {
  using namespace std::chrono_literals;
  const Micros waited = stage_ == Stage::up ? silence(now) : now - connected_at_.value_or(now);
  if (socket_ && (socket_->state() == Socket::State::closed || waited > time_allowed(patience))) {
    failure_ = socket_->failure();
    failures_ += stage_ == Stage::up ? 0 : 1;
    socket_.reset();
  }
  if (!socket_) {
    if (connected_at_ && now - *connected_at_ < (failures_ < 20 ? 500ms : 1s)) return;
    if (!connected_at_) heard_at_ = now;
    socket_ = connect_(room_);
    stage_ = Stage::connecting;
    connected_at_ = now;
  } else if (stage_ == Stage::connecting && socket_->state() == Socket::State::open) {
    stage_ = Stage::greeting;
    last_handshake_ = std::min<Micros>(waited, 1500ms);
    clock_.start_afresh();
    socket_->send(encode_for_server(hello_()) + ping(now, is_away));
  } else if (is_up() &&
             (now - last_ping_.sent >= (clock_.is_steady() ? 450ms : 100ms) || is_away != last_ping_.is_away)) {
    socket_->send(ping(now, is_away));
  }
}

std::string Line::ping(Micros now, bool is_away) {
  last_ping_ = {now, last_pong_, is_away};
  return encode_for_server(last_ping_);
}

void Line::send(ToServer message) {
  if (is_up()) socket_->send(encode_for_server(std::move(message)));
}

}  // namespace wakka::net
