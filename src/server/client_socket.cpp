#include "server/client_socket.hpp"

#include <boost/asio/connect.hpp>
#include <deque>

#include "platform/system.hpp"
#include "server/channel.hpp"

#ifdef WAKKA_TLS
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>
#endif

namespace wakka {
namespace {

asio::io_context& clients_context() {
  static asio::io_context io(1);
  return io;
}

/// What a socket and its reader share, since either may outlive the other.
struct Inbox {
  net::Socket::State state = net::Socket::State::connecting;
  std::string failure;
  std::deque<std::string> frames;
  std::size_t bytes = 0;
};

#ifdef WAKKA_TLS
using TlsStream = asio::ssl::stream<TcpSocket>;

asio::ssl::context& tls_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

Task<void> secure(TlsStream& stream, std::string host) {
  SSL_ctrl(stream.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
  stream.set_verify_callback(asio::ssl::host_name_verification(host));
  co_await stream.async_handshake(TlsStream::client, awaited);
}
#endif

template <class Stream>
Task<void> connect_and_read(std::shared_ptr<Channel<Stream>> channel, net::RoomAddress room,
                            std::shared_ptr<Inbox> inbox) {
  try {
    std::string host = room.server.host;
    std::erase_if(host, [](char character) { return character == '[' || character == ']'; });
    const std::string port = concat(room.server.port);
    asio::ip::basic_resolver<Tcp, Executor> resolver(clients_context());
    const auto places = co_await resolver.async_resolve(host, port, Tcp::resolver::numeric_service, awaited);
    if (inbox->state == net::Socket::State::closed) co_return;
    co_await asio::async_connect(channel->socket(), places, awaited);
    channel->socket().set_option(Tcp::no_delay(true));
#ifdef WAKKA_TLS
    if constexpr (std::is_same_v<Stream, TlsStream>) co_await secure(channel->stream.next_layer(), host);
#endif
    const std::string authority = room.server.authority();
    const std::string path = room.socket_path();
    channel->stream.read_message_max(net::largest_server_frame);
    co_await channel->stream.async_handshake(authority, path, awaited);
    inbox->state = net::Socket::State::open;
    for (beast::flat_buffer buffer; inbox->bytes < 2 * net::largest_server_frame; buffer.clear()) {
      inbox->bytes += sizeof(std::string) + co_await channel->stream.async_read(buffer, awaited);
      inbox->frames.push_back(beast::buffers_to_string(buffer.data()));
    }
  } catch (const beast::system_error& error) {
    inbox->failure = error.code().message();
  }
  inbox->state = net::Socket::State::closed;
  channel->cut_off();
}

template <class Stream>
class ClientSocket : public net::Socket {
 public:
  template <class... More>
  explicit ClientSocket(const net::RoomAddress& room, More&... more)
      : channel_(std::make_shared<Channel<Stream>>(clients_context(), more...)) {
    asio::co_spawn(clients_context(), connect_and_read(channel_, room, inbox_), asio::detached);
  }
  ClientSocket(const ClientSocket&) = delete;
  ClientSocket& operator=(const ClientSocket&) = delete;
  ~ClientSocket() override {  // NOLINT(bugprone-exception-escape): only a lack of memory could throw.
    std::exchange(inbox_->state, State::closed) == State::open ? channel_->close() : channel_->cut_off();
    work();  // So that its last words are sent, even if the program ends now.
  }

  std::optional<std::string> receive() override {
    // A program with many sockets asks each in turn, and one look at the system serves them all.
    static Micros looked_at{};
    if (!std::exchange(has_looked_, true) && steady_time() - looked_at > Micros{500}) {
      work();
      looked_at = steady_time();
    }
    has_looked_ = !inbox_->frames.empty();
    if (!has_looked_) return std::nullopt;
    std::string frame = std::move(inbox_->frames.front());
    inbox_->frames.pop_front();
    inbox_->bytes -= sizeof(std::string) + frame.size();
    return frame;
  }
  void send(std::string_view frame) override {
    if (state() == State::open) channel_->send(frame);
  }
  State state() const override { return inbox_->state; }
  std::string failure() const override { return inbox_->failure; }

 private:
  static void work() {
    clients_context().restart();
    clients_context().poll();
  }

  std::shared_ptr<Channel<Stream>> channel_;
  std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
  bool has_looked_ = false;  ///< Since it last had no frame to give.
};

}  // namespace

std::unique_ptr<net::Socket> connect_to_room(const net::RoomAddress& room) {
  if (!room.server.is_secure) return std::make_unique<ClientSocket<TcpSocket>>(room);
#ifdef WAKKA_TLS
  return std::make_unique<ClientSocket<TlsStream>>(room, tls_context());
#else
  throw Error(tr("On Windows, a room at an https:// address opens only in a browser."));
#endif
}

}  // namespace wakka
