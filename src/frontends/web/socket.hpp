#pragma once

#include <emscripten/val.h>

#include "net/client/socket.hpp"

namespace wakka {

/// One of the page's WebSockets, as socket.js makes them.
class PageSocket : public net::Socket {
 public:
  PageSocket(const emscripten::val& page, const net::RoomAddress& room)
      : socket_(page.call<emscripten::val>("connect", room.socket_address())) {
    if (socket_.isNull())
      throw Error(
          tr("A page at an https:// address cannot reach a server at an http:// one. Open {0} itself.", room.link()));
  }
  PageSocket(const PageSocket&) = delete;
  PageSocket& operator=(const PageSocket&) = delete;
  ~PageSocket() override { socket_.call<void>("close"); }

  std::optional<std::string> receive() override {
    const auto frame = socket_.call<emscripten::val>("receive");
    return frame.isUndefined() ? std::nullopt : std::optional(frame.as<std::string>());
  }
  void send(std::string_view frame) override {
    socket_.call<void>(
        "send", emscripten::typed_memory_view(frame.size(), reinterpret_cast<const std::uint8_t*>(frame.data())));
  }
  State state() const override { return static_cast<State>(socket_.call<int>("state")); }
  /// A browser tells a page nothing.
  std::string failure() const override { return ""; }

 private:
  emscripten::val socket_;
};

}  // namespace wakka
