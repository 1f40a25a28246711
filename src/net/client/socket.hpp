#pragma once

#include <functional>
#include <memory>

#include "net/protocol/address.hpp"

namespace wakka::net {

/// A client's WebSocket, which a front end supplies. It never waits, and closes when it is destroyed.
class Socket {
 public:
  enum class State : std::uint8_t { connecting, open, closed };

  Socket() = default;
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  virtual ~Socket() = default;

  /// The next frame that has come, if any has.
  virtual std::optional<std::string> receive() = 0;
  /// Only while it is open.
  virtual void send(std::string_view frame) = 0;
  virtual State state() const = 0;
  /// Why it has closed, if that is known.
  virtual std::string failure() const = 0;
};

/// It throws an `Error` for an address that this front end can never reach.
using Connect = std::function<std::unique_ptr<Socket>(const RoomAddress&)>;

}  // namespace wakka::net
