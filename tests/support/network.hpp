#pragma once

// A server, its clients and the network between them, with no socket and no clock.

#include <deque>
#include <list>

#include "net/client/client.hpp"
#include "net/rooms/rooms.hpp"

namespace wakka::net {

using namespace std::chrono_literals;

/// One device's way to the server.
struct Route {
  Micros round_trip{};
  Micros jitter{};                                 ///< Each frame takes up to this much longer, each way.
  Micros stalled_until{};                          ///< Nothing arrives before then.
  bool is_down = false;                            ///< A new socket hangs.
  int network = 0;                                 ///< When it changes, the sockets of the old one go silent.
  std::function<void(std::string& frame)> tamper;  ///< With what the server sends.
  std::size_t bytes = 0;                           ///< Both ways, with the WebSocket's own.
};

class Network {
 public:
  explicit Network(std::uint64_t seed = 0) : random_(seed, 'N') { start_the_server(seed); }

  void start_the_server(std::uint64_t seed = 0) {
    rooms = std::make_unique<Rooms>(
        Commons{local_address, [this](const std::string& news) { reports.push_back(news); }, Random(seed)});
  }
  void kill_the_server() {
    rooms.reset();
    for (const auto& pipe : pipes_) pipe->is_closed = true;
  }

  Connect connector(Route& route) {
    return [this, &route](const RoomAddress& room) {
      const auto pipe = pipes_.emplace_back(std::make_shared<Pipe>(*this, route, room.code));
      return std::make_unique<End>(pipe);
    };
  }

  /// The server and the network go on. The clients are their owners' to advance.
  void advance(Micros elapsed) {
    now += elapsed;
    for (const auto& pipe : pipes_) pipe->serve();
    pipes_.remove_if([](const auto& pipe) { return pipe.use_count() == 1 && pipe->up.empty(); });
    if (rooms) rooms->advance(now);
  }

  Micros now = 1s;
  std::string local_address;
  std::vector<std::string> reports;
  std::unique_ptr<Rooms> rooms;

 private:
  using Frames = std::deque<std::pair<Micros, std::optional<std::string>>>;  ///< Nothing stands for the close.

  struct Pipe : Peer, std::enable_shared_from_this<Pipe> {
    Pipe(Network& all, Route& way, std::string room)
        : network(all),
          route(way),
          code(std::move(room)),
          on(way.is_down ? -1 : way.network),
          opens_at(all.now + 2 * way.round_trip) {}

    bool is_cut() const { return on != route.network; }
    bool has_come(const Frames& frames) const {
      return !frames.empty() && !is_cut() && std::max(frames.front().first, route.stalled_until) <= network.now;
    }
    void put(Frames& frames, std::optional<std::string> frame) {
      if (is_cut()) return;
      route.bytes += frame ? frame->size() + (&frames == &up ? 6 : 2) : 0;
      const Micros delay = route.round_trip / 2 + route.jitter * network.random_.below(101) / 100;
      frames.emplace_back(network.now + delay, std::move(frame));
    }
    void send(std::string_view frame) override {
      std::string bytes(frame);
      if (route.tamper) route.tamper(bytes);
      put(down, bytes);
    }
    void close() override { put(down, std::nullopt); }

    void serve() {
      if (is_cut() || is_closed) up.clear();
      if (!has_opened && !is_cut() && network.now >= opens_at) {
        has_opened = true;
        is_closed = is_closed || !network.rooms;
        if (!is_closed) connection = network.rooms->connect(shared_from_this(), code, network.now);
      }
      for (; has_come(up); up.pop_front()) {
        const ConnectionPtr open = connection.lock();
        if (open && up.front().second) network.rooms->receive(open, *up.front().second, network.now);
        if (open && !up.front().second) open->close();
      }
    }

    Network& network;
    Route& route;
    std::string code;
    int on;
    Micros opens_at;
    bool has_opened = false;
    bool is_closed = false;
    std::weak_ptr<Connection> connection;
    Frames up, down;
  };

  struct End : Socket {
    explicit End(std::shared_ptr<Pipe> own) : pipe(std::move(own)) {}
    End(const End&) = delete;
    End& operator=(const End&) = delete;
    ~End() override { pipe->put(pipe->up, std::nullopt); }

    std::optional<std::string> receive() override {
      if (!pipe->has_come(pipe->down)) return std::nullopt;
      std::optional<std::string> frame = std::move(pipe->down.front().second);
      pipe->down.pop_front();
      pipe->is_closed = pipe->is_closed || !frame;
      return frame;
    }
    void send(std::string_view frame) override { pipe->put(pipe->up, std::string(frame)); }
    State state() const override {
      return pipe->is_closed ? State::closed : (pipe->has_opened ? State::open : State::connecting);
    }
    std::string failure() const override { return ""; }

    std::shared_ptr<Pipe> pipe;
  };

  Random random_;
  std::list<std::shared_ptr<Pipe>> pipes_;
};

inline RoomAddress test_room(std::string code = "ABCDEFGHJK") {
  return {parse_server("http://wakka.test"), std::move(code)};
}

}  // namespace wakka::net
