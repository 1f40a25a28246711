#include "server/server.hpp"

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/beast/http.hpp>

#include "core/user_text.hpp"
#include "net/rooms/rooms.hpp"
#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "server/channel.hpp"

namespace wakka {
namespace {

namespace http = beast::http;
using Request = http::request<http::empty_body>;
using namespace std::chrono_literals;

/// What all visitors together hold. Each counts itself in and out.
struct Load {
  std::size_t connections = 0;
  std::map<asio::ip::address, std::size_t> by_address;
  std::size_t buffered_bytes = 0;
};

/// One TCP connection to the server.
class Visitor : public Channel<TcpSocket> {
 public:
  Visitor(TcpSocket accepted, asio::ip::address from, Load& load)
      : Channel(std::move(accepted)), from_(std::move(from)), load_(load) {
    ++load_.connections;
    ++load_.by_address[from_];
  }
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  ~Visitor() override {
    --load_.connections;
    if (--load_.by_address[from_] == 0) load_.by_address.erase(from_);
    load_.buffered_bytes -= counted_;
  }

  void send(std::string_view frame) override {
    if (!socket().is_open()) return;
    Channel::send(frame);
    count_its_bytes();
  }

  /// When memory is short, only those who hold much of it are dropped.
  void count_its_bytes() {
    constexpr std::size_t most_for_all = 64U << 20U;
    constexpr std::size_t always_allowed = 4096;
    const std::size_t held = unsent_bytes() + inbox.size();
    load_.buffered_bytes += held - std::exchange(counted_, held);
    if (held > net::largest_server_frame || (held > always_allowed && load_.buffered_bytes > most_for_all)) cut_off();
  }

  beast::flat_buffer inbox;

 private:
  void after_writing() override { count_its_bytes(); }

  asio::ip::address from_;
  Load& load_;
  std::size_t counted_ = 0;
};

/// That of the network card through which this computer reaches others. Nothing is sent to find it.
std::string address_on_the_network(asio::io_context& io) {
  asio::ip::udp::socket probe(io);
  try {
    probe.connect({asio::ip::make_address("192.0.2.1"), 9});  // An address that is reserved for examples.
    return probe.local_endpoint().address().to_string();
  } catch (const beast::system_error&) {
    return lower_case(asio::ip::host_name());
  }
}

class Server {
 public:
  explicit Server(const ServerOptions& options) : options_(options) {}

  void run() {
    const net::ServerAddress address = listen();
    rooms_.emplace(net::Commons{address.is_loopback() ? "" : address.text(), options_.report, Random(random_seed())});
    options_.announce(address);
    const auto pass_on = [](const std::exception_ptr& error) {
      if (error) std::rethrow_exception(error);
    };
    asio::co_spawn(io_, accept(), pass_on);
    asio::co_spawn(io_, keep_time(), pass_on);
    io_.run();
    rooms_.reset();  // It holds sockets, which must go before their context.
  }

 private:
  Micros now() const { return steady_time() - started_; }

  net::ServerAddress listen() {
    try {
      const Tcp::endpoint wanted =
          *Tcp::resolver(io_).resolve(options_.host, concat(options_.port), Tcp::resolver::passive).begin();
      acceptor_.open(wanted.protocol());
#ifndef _WIN32  // There it would let two servers have one port.
      acceptor_.set_option(Tcp::acceptor::reuse_address(true));
#endif
      acceptor_.bind(wanted);
      acceptor_.listen();
    } catch (const beast::system_error& error) {
      throw Error("cannot listen on ", quote(options_.host), ", port ", options_.port, ": ", error.code().message());
    }
    const Tcp::endpoint bound = acceptor_.local_endpoint();
    const std::string host =
        bound.address().is_v6() ? concat('[', bound.address().to_string(), ']') : bound.address().to_string();
    return {.host = bound.address().is_unspecified() ? address_on_the_network(io_) : host, .port = bound.port()};
  }

  Task<void> keep_time() {
    while (!stop_requested()) {
      timer_.expires_after(rooms_->advance(now()));
      co_await timer_.async_wait(awaited);
    }
    io_.stop();
  }

  Task<void> accept() {
    for (Timer pause(io_);;) {
      try {
        welcome(co_await acceptor_.async_accept(awaited));
        continue;
      } catch (const beast::system_error& error) {
        // With no descriptor left, trying again at once would take all the processor's time.
        pause.expires_after(error.code() == asio::error::no_descriptors ? 100ms : 0ms);
      }
      co_await pause.async_wait(awaited);
    }
  }

  void welcome(TcpSocket socket) {
    const asio::ip::address from = socket.remote_endpoint().address();
    const auto others = load_.by_address.find(from);
    // All that nginx passes on comes from loopback, and nginx has limited it.
    const bool has_too_many =
        !from.is_loopback() && others != load_.by_address.end() && others->second >= net::max_connections_per_address;
    if (has_too_many || load_.connections >= net::max_connections) return;
    socket.set_option(Tcp::no_delay(true));
    asio::co_spawn(io_, attend(std::make_shared<Visitor>(std::move(socket), from, load_)), asio::detached);
  }

  Task<void> attend(std::shared_ptr<Visitor> visitor) {
    net::ConnectionPtr connection;
    try {
      const std::string code = co_await answer(*visitor);
      if (!code.empty()) {
        connection = rooms_->connect(visitor, code, now());
        co_await read_frames(*visitor, connection);
      }
    } catch (const beast::system_error&) {
      // It has gone, or what it sent was neither HTTP nor a WebSocket's frames.
    } catch (const std::exception& error) {
      options_.report(concat("a client was dropped: ", printable(error.what())));
    }
    if (connection) connection->close();
    visitor->cut_off();
  }

  /// Returns a room's code if the connection has become a WebSocket to it.
  Task<std::string> answer(Visitor& visitor) {
    constexpr std::uint32_t largest_header = 8192;
    visitor.cut_off_after(net::time_to_say_hello);
    beast::flat_buffer buffer(largest_header);
    http::request_parser<http::empty_body> parser;
    parser.header_limit(largest_header);
    co_await http::async_read(visitor.socket(), buffer, parser, awaited);
    const Request& request = parser.get();
    std::string path(request.target());
    path = path.substr(0, path.find('?'));

    const std::string code = path.starts_with(net::rooms_path) ? path.substr(net::rooms_path.size()) : "";
    if (beast::websocket::is_upgrade(request) && net::is_room_code(code)) {
      co_await visitor.stream.async_accept(request, awaited);
      visitor.drop_the_deadline();
      co_return code;
    }
    const std::string health = concat(R"({"rooms": )", rooms_->size(), R"(, "players": )", rooms_->people(), "}\n");
    auto response = response_to(request, path, health);
    visitor.cut_off_after(60s);
    co_await http::async_write(visitor.socket(), response, awaited);
    co_return "";
  }

  /// It refers to the site's bytes, or to those of `health`.
  http::response<http::span_body<const char>> response_to(const Request& request, const std::string& path,
                                                          const std::string& health) const {
    http::response<http::span_body<const char>> response(http::status::ok, request.version());
    const auto file = options_.site.find(path);
    std::string_view type = "text/plain; charset=utf-8";
    std::string_view body;
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      response.result(http::status::method_not_allowed);
      response.set(http::field::allow, "GET, HEAD");
    } else if (path == "/health") {
      type = "application/json";
      body = health;
    } else if (file == options_.site.end()) {
      response.result(http::status::not_found);
      body = options_.site.empty() ? "This server has no page. Join its rooms from Wakka's window or terminal.\n"
                                   : "There is no such file.\n";
    } else {
      type = file->second.type;
      body = file->second.bytes;
      response.set(http::field::etag, file->second.tag);
      if (request[http::field::if_none_match] == file->second.tag) response.result(http::status::not_modified);
    }
    response.set(http::field::content_type, type);
    response.set(http::field::cache_control, "no-cache");
    response.set("X-Content-Type-Options", "nosniff");
    response.keep_alive(false);
    response.content_length(body.size());
    if (request.method() == http::verb::get && response.result() != http::status::not_modified)
      response.body() = {body.data(), body.size()};
    return response;
  }

  Task<void> read_frames(Visitor& visitor, const net::ConnectionPtr& connection) {
    // What the system holds for a client that does not read is memory too.
    visitor.socket().set_option(TcpSocket::send_buffer_size(64 << 10));
    visitor.stream.control_callback([this, own = connection.get()](auto /*kind*/, beast::string_view bytes) {
      own->charge(1, bytes.size(), now());
    });
    for (;;) {
      if (visitor.inbox.size() == 0) visitor.stream.read_message_max(rooms_->largest_frame(*connection));
      co_await visitor.stream.async_read_some(visitor.inbox, 0, awaited);
      if (visitor.stream.is_message_done()) {
        rooms_->receive(connection, {static_cast<const char*>(visitor.inbox.data().data()), visitor.inbox.size()},
                        now());
        visitor.inbox.clear();
        if (visitor.inbox.capacity() > 2 * net::largest_guest_frame) visitor.inbox.shrink_to_fit();
      }
      visitor.count_its_bytes();
    }
  }

  const ServerOptions& options_;
  Micros started_ = steady_time();
  Load load_;
  asio::io_context io_{1};
  asio::basic_socket_acceptor<Tcp, Executor> acceptor_{io_};
  Timer timer_{io_};
  std::optional<net::Rooms> rooms_;
};

}  // namespace

void serve(const ServerOptions& options) {
  allow_many_open_files();
  Server(options).run();
}

}  // namespace wakka
