#pragma once

#include "net/client/server_clock.hpp"
#include "net/client/socket.hpp"

namespace wakka::net {

/// Keeps a client connected to its room, over one socket after another, and in time with the server.
class Line {
 public:
  /// `hello` gives what to say first on each socket.
  Line(Connect connect, RoomAddress room, std::function<Hello()> hello)
      : connect_(std::move(connect)), room_(std::move(room)), hello_(std::move(hello)) {}

  /// The next frame that has come, if any has.
  std::optional<std::string> receive(Micros now);
  void take(const Pong& pong);
  /// Call it once all frames are read. Silence for longer than `patience` is taken for a lost network.
  void advance(Micros now, Micros patience, bool is_away);
  /// It is dropped unless the line is up.
  void send(ToServer message);
  void close() { socket_.reset(); }

  /// Whether the server has answered on the present socket.
  bool is_up() const { return socket_ && stage_ == Stage::up; }
  /// The sockets that have failed since it was last up, and why the last one did.
  int failures() const { return failures_; }
  const std::string& failure() const { return failure_; }
  Micros silence(Micros now) const { return now - heard_at_; }
  Micros present(Micros now) { return clock_.read(now); }

 private:
  enum class Stage : std::uint8_t { connecting, greeting, up };

  Micros time_allowed(Micros patience) const;
  std::string ping(Micros now, bool is_away);

  Connect connect_;
  RoomAddress room_;
  std::function<Hello()> hello_;
  std::unique_ptr<Socket> socket_;
  Stage stage_ = Stage::connecting;
  std::optional<Micros> connected_at_;  ///< When the latest socket was asked for.
  Micros last_handshake_{};             ///< How long the last that opened took.
  Micros heard_at_{};
  int failures_ = 0;
  std::string failure_;

  ServerClock clock_;
  Ping last_ping_;
  Micros last_pong_{};
};

}  // namespace wakka::net
