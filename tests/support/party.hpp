#pragma once

#include "net/match/stand_in.hpp"
#include "support/network.hpp"
#include "support/support.hpp"

namespace wakka::net {

/// A client, with its own clock and someone at the stick.
struct Guest {
  Route route;
  Token token;
  Profile profile;
  std::vector<Token> earlier_tokens;
  std::unique_ptr<Client> client;
  Prediction::Steer steer = [](const Game& /*game*/, std::size_t /*player*/) { return Input::none; };
  Micros clock_offset{};
  int drift_ppm = 0;
  bool is_frozen = false;
  std::function<void()> after_a_frame;

  const LiveMatch& match() const { return *client->match(); }
  const Prediction& board() const { return match().boards()[match().boards_to_keep().front()]; }
};

/// Some guests in one room. The first is the host.
class Party {
 public:
  static constexpr Micros frame{16'667};

  explicit Party(std::uint64_t seed = 0) : network(seed) {}

  Guest& add(Route route = {}, int people = 1, std::optional<MatchOptions> options = {}) {
    Guest& guest = guests.emplace_back(Guest{std::move(route), {}, {concat("Guest", guests.size() + 1), people}});
    load(guest, std::move(options));
    return guest;
  }
  Guest& host(const Setup& setup, const MatchOptions& options = {}, Route route = {}) {
    Guest& guest = add(std::move(route), 1, with_setup(options, setup));
    EXPECT_TRUE(wait_until([&] { return guest.client->has_arrived(); }));
    return guest;
  }
  /// As a page that is loaded, or loaded again.
  void load(Guest& guest, std::optional<MatchOptions> options = {}) {
    guest.earlier_tokens.insert(guest.earlier_tokens.begin(), std::exchange(guest.token, Token{{++tokens_, 7}}));
    guest.earlier_tokens.resize(std::min(guest.earlier_tokens.size(), most_earlier_tokens));
    guest.client = std::make_unique<Client>(
        network.connector(guest.route), address,
        Hello{.token = guest.token, .earlier_tokens = guest.earlier_tokens, .profile = guest.profile},
        std::move(options));
  }

  void advance() {
    for (int part = 0; part < 4; ++part) network.advance(frame / 4);
    for (Guest& guest : guests) {
      if (guest.is_frozen || !guest.client) continue;
      guest.client->advance(guest.clock_offset + network.now + network.now * guest.drift_ppm / 1'000'000, guest.steer);
      if (guest.after_a_frame) guest.after_a_frame();
    }
  }
  void wait(Micros time) {
    for (const Micros end = network.now + time; network.now < end;) advance();
  }
  bool wait_until(const std::function<bool()>& condition, Micros at_most = 10s) {
    for (const Micros end = network.now + at_most; !condition() && network.now < end;) advance();
    return condition();
  }
  /// Once all have come.
  void start() {
    EXPECT_TRUE(wait_until([&] { return guests.front().client->roster().members.size() == guests.size(); }));
    guests.front().client->start();
    EXPECT_TRUE(wait_until(
        [&] { return std::ranges::all_of(guests, [](const Guest& guest) { return guest.client->is_playing(); }); }));
  }

  const Room& room() const { return *network.rooms->find(address.code); }
  /// The sticks of one board, as the server has told them.
  std::vector<Inputs> servers_sticks(std::size_t board = 0) const {
    std::vector<Inputs> inputs;
    const std::string story = room().match()->story();
    for (WireReader reader(story); !reader.at_end();) {
      const ToClient message = read_from_server(reader);
      const auto* settled = std::get_if<Settled>(&message);
      if (settled == nullptr || settled->board != board) continue;
      for (const auto& [sticks, ticks] : settled->runs)
        inputs.insert(inputs.end(), static_cast<std::size_t>(ticks), sticks);
    }
    return inputs;
  }

  RoomAddress address = test_room();
  Network network;
  std::deque<Guest> guests;

 private:
  std::uint64_t tokens_ = 0;
};

inline Route far_away() { return {.round_trip = 150ms, .jitter = 30ms}; }

inline Prediction::Steer as_a_bot() {
  return [bots = std::make_shared<std::map<std::size_t, StandIn>>()](const Game& game, std::size_t player) {
    return bots->try_emplace(player, player, usual_strength).first->second.choose(game);
  };
}

/// It pushes a new way about that many times a second.
inline Prediction::Steer restlessly(std::uint64_t seed, int changes_a_second = 3) {
  return [random = Random(seed), sticks = std::array<Input, max_players>(), changes_a_second](
             const Game& game, std::size_t player) mutable {
    if (Micros(random.below(1'000'000)) < changes_a_second * game.duration())
      sticks[player] = static_cast<Input>(random.between(1, 4));
    return sticks[player];
  };
}

inline Setup for_versus(const GameInfo& game) {
  return with_versus_option({.game = std::string(game.name), .level = game.versus.level});
}

}  // namespace wakka::net
