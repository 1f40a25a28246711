// Fills a running `wakka serve` with rooms of five, and measures what it adds to the time that a stick takes.
// bench/server_load.py starts both, and reads this program's one line of JSON.

#include <iostream>
#include <thread>

#include "net/match/match_plan.hpp"
#include "platform/system.hpp"
#include "server/client_socket.hpp"

namespace wakka::net {
namespace {

using namespace std::chrono_literals;

constexpr Micros arcade_tick{16'500};

struct Tally {
  std::vector<Micros> delays;
  std::size_t bytes = 0;
  int lost = 0;
};

/// A player who turns three times a second. It plays no game of its own, so that one core can be thousands of them.
class Player {
 public:
  Player(const RoomAddress& room, bool is_host, std::uint64_t seed)
      : socket_(connect_to_room(room)), is_host_(is_host), random_(seed) {}

  bool is_in() const { return member_ != 0; }
  bool is_playing() const { return start_.has_value(); }

  void advance(Tally& tally) {
    while (const std::optional<std::string> frame = socket_->receive()) {
      tally.bytes += frame->size() + 2;
      for (WireReader reader(*frame); !reader.at_end();) take(read_from_server(reader), tally);
    }
    if (socket_->state() == Socket::State::closed && !std::exchange(is_lost_, true)) ++tally.lost;
    if (socket_->state() != Socket::State::open) return;
    const Micros now = steady_time();
    if (!std::exchange(has_greeted_, true))
      send(Hello{.makes_the_room = is_host_, .token = new_token(), .profile = {"Load"}}, tally);
    if (now >= next_ping_) {
      next_ping_ = now + 450ms;
      send(Ping{now, last_pong_}, tally);
    }
    if (!start_ || now < next_turn_ || now + to_server_ < start_->time) return;
    next_turn_ = now + std::chrono::milliseconds(random_.between(100, 566));
    stick_ = static_cast<Input>((static_cast<int>(stick_) + random_.below(3)) % 4 + 1);
    turns_.push_back((now + to_server_ - start_->time) / arcade_tick);
    send(StickChange{start_->number, player_, turns_.back(), stick_}, tally);
  }

 private:
  void send(ToServer message, Tally& tally) {
    const std::string frame = encode_for_server(std::move(message));
    tally.bytes += frame.size() + 6;
    socket_->send(frame);
  }

  void take(const ToClient& message, Tally& tally) {
    if (const auto* welcome = std::get_if<Welcome>(&message)) {
      member_ = welcome->member;
      if (is_host_) send(with_setup({.players = 5, .target = max_target}, {.level = 3}), tally);
    } else if (const auto* pong = std::get_if<Pong>(&message)) {
      last_pong_ = pong->arrived;
      to_server_ = std::min(to_server_, pong->arrived - pong->sent);  // The quickest ping took next to no time.
    } else if (const auto* roster = std::get_if<Roster>(&message)) {
      if (is_host_ && !start_ && roster->members.size() == max_players) send(StartMatch{}, tally);
    } else if (const auto* start = std::get_if<MatchStart>(&message)) {
      start_ = *start;
      player_ =
          static_cast<std::size_t>(std::ranges::find(start->places, member_, &Place::member) - start->places.begin());
    } else if (const auto* settled = std::get_if<Settled>(&message)) {
      for (const Settled::Run& run : settled->runs) ticks_ += run.ticks;
      for (; !turns_.empty() && turns_.front() < ticks_; turns_.erase(turns_.begin()))
        tally.delays.push_back(steady_time() + to_server_ -
                               (start_->time + (turns_.front() + 1) * arcade_tick + settling_time));
    }
  }

  std::unique_ptr<Socket> socket_;
  bool is_host_;
  Random random_;
  bool has_greeted_ = false;
  bool is_lost_ = false;
  unsigned member_ = 0;
  std::size_t player_ = 0;
  std::optional<MatchStart> start_;
  std::int64_t ticks_ = 0;
  std::vector<std::int64_t> turns_;  ///< The ticks of those that have not come back yet.
  Input stick_ = Input::left;
  Micros to_server_ = Micros::max() / 2;
  Micros last_pong_{};
  Micros next_ping_{};
  Micros next_turn_{};
};

void measure(int port, std::size_t rooms, std::chrono::seconds time) {
  allow_many_open_files();
  std::vector<Player> players;
  Tally tally;
  const auto advance = [&] {
    for (Player& player : players) player.advance(tally);
    std::this_thread::sleep_for(200us);
  };
  const auto wait_until = [&](const auto& condition) {
    for (const Micros end = steady_time() + 20s; !condition(); advance()) {
      if (steady_time() > end) throw Error("the rooms did not fill");
    }
  };
  while (players.size() < rooms * max_players) {
    const RoomAddress room{parse_server(concat("127.0.0.1:", port)), new_room_code()};
    players.emplace_back(room, true, players.size());
    wait_until([&] { return players.back().is_in(); });
    while (players.size() % max_players != 0) players.emplace_back(room, false, players.size());
  }
  wait_until([&] { return std::ranges::all_of(players, &Player::is_playing); });
  for (const Micros end = steady_time() + 1s; steady_time() < end;) advance();
  tally = {.lost = tally.lost};
  std::cout << "measuring\n" << std::flush;
  for (const Micros end = steady_time() + time; steady_time() < end;) advance();

  std::ranges::sort(tally.delays);
  const auto percentile = [&](std::size_t percent) {
    return static_cast<double>(tally.delays.at(tally.delays.size() * percent / 100).count()) / 1000;
  };
  std::cout << R"({"turns": )" << tally.delays.size() << R"(, "median_ms": )" << percentile(50) << R"(, "p99_ms": )"
            << percentile(99) << R"(, "bytes_a_second": )"
            << tally.bytes / players.size() / static_cast<std::size_t>(time.count()) << R"(, "lost": )" << tally.lost
            << "}\n"
            << std::flush;
}

}  // namespace
}  // namespace wakka::net

int main(int count, const char* const* arguments) {
  try {
    if (count != 4) throw wakka::Error("usage: wakka_load PORT ROOMS SECONDS");
    const auto number = [arguments](int place) { return wakka::parse_number(arguments[place]).value(); };
    wakka::net::measure(number(1), static_cast<std::size_t>(number(2)), std::chrono::seconds(number(3)));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
