#pragma once

// Boost.Beast takes long to compile, so only this folder includes it, and no header that is used outside it does.

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <utility>

#include "net/rooms/connection.hpp"

namespace wakka {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
// Asio's usual executor can be of any kind, which costs a part of every read and write.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<Tcp, Executor>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>, Executor>;
template <class Result>
using Task = asio::awaitable<Result, Executor>;
inline constexpr asio::use_awaitable_t<Executor> awaited;

/// A socket that becomes a WebSocket, at either end. Its owner reads it. What is sent while a frame is on its way
/// gathers into the next.
template <class Stream>
class Channel : public net::Peer, public std::enable_shared_from_this<Channel<Stream>> {
 public:
  template <class... Arguments>
  explicit Channel(Arguments&&... arguments)
      : stream(std::forward<Arguments>(arguments)...), deadline_(stream.get_executor()) {
    stream.binary(true);
    stream.auto_fragment(false);
  }

  TcpSocket& socket() { return beast::get_lowest_layer(stream); }

  void send(std::string_view frame) override {
    waiting_ += frame;
    if (!is_writing_) write();
  }
  void close() override {
    if (std::exchange(is_closing_, true)) return;
    cut_off_after(std::chrono::seconds(2));
    if (!is_writing_) say_goodbye();
  }

  /// Ends whatever is being read or written.
  void cut_off() {
    beast::error_code ignored;
    socket().close(ignored);  // NOLINT(*-unused-return-value): that is the same code.
    deadline_.cancel();
  }
  void cut_off_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = this->shared_from_this()](beast::error_code is_called_off) {
      if (!is_called_off) self->cut_off();
    });
  }
  void drop_the_deadline() { deadline_.cancel(); }
  std::size_t unsent_bytes() const { return waiting_.size() + writing_.size(); }

  beast::websocket::stream<Stream, false> stream;

 protected:
  /// A frame has gone.
  virtual void after_writing() {}

 private:
  void write() {
    is_writing_ = true;
    writing_ = std::exchange(waiting_, {});
    stream.async_write(asio::buffer(writing_), [self = this->shared_from_this()](beast::error_code error, std::size_t) {
      self->is_writing_ = false;
      std::string().swap(self->writing_);
      self->after_writing();
      if (error) {
        self->cut_off();
      } else if (!self->waiting_.empty()) {
        self->write();
      } else if (self->is_closing_) {
        self->say_goodbye();
      }
    });
  }

  void say_goodbye() {
    stream.async_close(beast::websocket::close_code::normal,
                       [self = this->shared_from_this()](beast::error_code) { self->cut_off(); });
  }

  Timer deadline_;
  std::string writing_;
  std::string waiting_;
  bool is_writing_ = false;
  bool is_closing_ = false;
};

}  // namespace wakka
