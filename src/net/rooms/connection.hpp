#pragma once

#include <memory>

#include "net/protocol/messages.hpp"

namespace wakka::net {

/// The server's end of one client's socket. Neither function may call back.
class Peer {
 public:
  Peer() = default;
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  virtual ~Peer() = default;

  virtual void send(std::string_view frame) = 0;
  /// Once what was sent has gone.
  virtual void close() = 0;
};

/// Holds something to a `Rate`: a token bucket.
class Allowance {
 public:
  Allowance(Rate rate, Micros now) : rate_(rate), full_at_(now) {}

  /// Returns false, and spends nothing, if that is too much.
  bool spend(std::size_t amount, Micros now) {
    const Micros full_at = std::max(full_at_, now) + time_for(static_cast<std::int64_t>(amount));
    if (full_at - now > time_for(rate_.burst)) return false;
    full_at_ = full_at;
    return true;
  }

 private:
  Micros time_for(std::int64_t amount) const { return Micros(amount * 1'000'000 / rate_.per_second); }

  Rate rate_;
  Micros full_at_;
};

/// One client as the server knows it. Its messages gather until they are flushed as one frame.
class Connection {
 public:
  Connection(std::shared_ptr<Peer> peer, std::string room_code, Micros now)
      : code(std::move(room_code)),
        heard_at(now),
        has_read_up_to(now),
        peer_(std::move(peer)),
        sent_at_(now),
        messages_(message_rate, now),
        bytes_(byte_rate, now) {}

  bool is_open() const { return peer_ != nullptr; }
  void add(std::string_view messages) { outbox_ += messages; }
  void add(ToClient message) { add(encode_for_client(std::move(message))); }
  void flush(Micros now);
  /// A client takes silence for a lost network, so after that long it gets an empty frame.
  void keep_alive(Micros after, Micros now) {
    if (now - sent_at_ >= after) flush(now);
  }
  /// A final refusal closes the connection.
  void refuse(Reason reason, std::string_view detail = "");
  void close();

  /// Counts what the client has sent, or has made the server do. Returns false, and closes, if that is too much.
  bool charge(std::size_t messages, std::size_t bytes, Micros now);

  const std::string code;
  unsigned member = 0;  ///< 0 until it is let in.
  Micros heard_at;
  Micros has_read_up_to;

 private:
  std::shared_ptr<Peer> peer_;
  std::string outbox_;
  Micros sent_at_;
  Allowance messages_;
  Allowance bytes_;
};

using ConnectionPtr = std::shared_ptr<Connection>;

}  // namespace wakka::net
