#pragma once

// What clients and a server say to each other. A WebSocket frame holds any number of whole messages, each of which is
// its place in `ToServer` or `ToClient` and then its fields. The first number of `Hello`, and all of `Refusal`, must
// stay as they are in every version: with them two versions can tell that they differ.

#include <variant>

#include "agents/bots/versus_bot.hpp"
#include "net/protocol/limits.hpp"
#include "net/protocol/wire.hpp"

namespace wakka::net {

inline constexpr unsigned protocol_version = 1;

/// A secret that a client makes up. It is who that client is in a room.
struct Token {
  std::array<std::uint64_t, 2> bits{};

  bool operator==(const Token&) const = default;
  void fields(auto& visit) {
    for (std::uint64_t& half : bits) visit.number(half);
  }
};
inline constexpr std::size_t most_earlier_tokens = 8;

/// Who is at a device.
struct Profile {
  std::string name;
  int people = 1;  ///< Who want to play. With none it watches.

  bool operator==(const Profile&) const = default;
  void fields(auto& visit) {
    visit.name(name, longest_player_name);
    visit.number(people, max_people_per_device);
  }
};

/// What the host has chosen to play. The server sends it on as it came.
struct MatchOptions {
  std::string setup;  ///< As text, for one player.
  bool keeps_the_seed = false;
  bool is_race = false;
  int players = 2;  ///< Bots make up this number.
  int strength = static_cast<int>(&usual_strength - strengths.data());
  int target = 0;   ///< Of versus. 0 for the game's usual one.
  int minutes = 3;  ///< Of a race.
  std::string ghost_bot;

  bool operator==(const MatchOptions&) const = default;
  void fields(auto& visit) {
    visit.text(setup, text_limit.bytes());
    visit.number(keeps_the_seed);
    visit.number(is_race);
    visit.number(players, static_cast<int>(max_players));
    visit.number(strength, static_cast<int>(strengths.size()) - 1);
    visit.number(target, max_target);
    visit.number(minutes, max_race_minutes);
    visit.name(ghost_bot, 80);
  }
};

// From a client.

struct Hello {
  unsigned version = protocol_version;
  bool makes_the_room = false;
  Token token;
  /// Those that this device had here before it was reloaded. They claim a member only if nobody else is using it.
  std::vector<Token> earlier_tokens;
  Profile profile;

  void fields(auto& visit) {
    visit.number(version);
    if (version != protocol_version) return;
    visit.number(makes_the_room);
    token.fields(visit);
    visit.list(earlier_tokens, most_earlier_tokens);
    profile.fields(visit);
  }
};

struct Ping {
  Micros sent{};       ///< By the client's clock.
  Micros last_pong{};  ///< Its `arrived`, which shows that the client reads.
  bool is_away = false;

  void fields(auto& visit) {
    visit.time(sent);
    visit.time(last_pong);
    visit.number(is_away);
  }
};

/// A player's stick from a tick on.
struct StickChange {
  unsigned match = 0;
  std::size_t player = 0;
  std::int64_t tick = 0;
  Input stick = Input::none;

  void fields(auto& visit) {
    visit.number(match);
    visit.number(player, max_players - 1);
    visit.number(tick, max_recorded_ticks);
    visit.number(stick, Input::up);
  }
};

/// The client's game has another fingerprint than the server's, so it asks for the match again.
struct Mismatch {
  std::int64_t tick = 0;

  void fields(auto& visit) { visit.number(tick); }
};

struct RemoveMember {
  unsigned member = 0;

  void fields(auto& visit) { visit.number(member); }
};

/// A message that has nothing to say but its kind.
template <class Tag>
struct Signal {
  void fields(auto& /*visit*/) {}
};
using StartMatch = Signal<struct StartTag>;
using StopMatch = Signal<struct StopTag>;
using Leave = Signal<struct LeaveTag>;

using ToServer =
    std::variant<Hello, Ping, StickChange, Mismatch, Profile, MatchOptions, StartMatch, StopMatch, RemoveMember, Leave>;

// From the server.

enum class Reason : std::uint8_t {
  other_version,
  no_room,
  code_taken,
  room_full,
  server_full,
  removed,
  open_elsewhere,
  room_idle,
  bad_message,
  too_fast,
  // After these the client stays in the room.
  not_the_host,
  bad_options,
  no_room_for_mazes,
  no_time_for_bots,
};

struct Refusal {
  Reason reason = Reason::other_version;
  std::string detail;  ///< In English. For another version it is the server's.

  bool is_final() const { return reason < Reason::not_the_host; }
  void fields(auto& visit) {
    visit.number(reason, Reason::no_time_for_bots);
    visit.name(detail, longest_detail);
  }
  static constexpr std::size_t longest_detail = 200;
};
/// For the player.
std::string in_words(const Refusal& refusal);

/// The roster, the options and any match follow in the same frame.
struct Welcome {
  unsigned member = 0;
  std::string local_address;  ///< The server's on its local network, if it listens there.

  void fields(auto& visit) {
    visit.number(member);
    visit.name(local_address, 100);
  }
};

struct Pong {
  Micros sent{};
  Micros arrived{};  ///< By the server's clock.

  void fields(auto& visit) {
    visit.time(sent);
    visit.time(arrived);
  }
};

/// The devices in a room, in the order in which they came. The first is the host.
struct Roster {
  struct Member {
    unsigned id = 0;
    Profile profile;
    bool is_away = false;

    bool operator==(const Member&) const = default;
    void fields(auto& visit) {
      visit.number(id);
      profile.fields(visit);
      visit.number(is_away);
    }
  };
  std::vector<Member> members;

  bool operator==(const Roster&) const = default;
  void fields(auto& visit) { visit.list(members, max_members); }
};

/// One player of a match.
struct Place {
  unsigned member = 0;  ///< 0 for a bot. Bots come last.
  std::string name;

  bool is_a_bot() const { return member == 0; }
  bool operator==(const Place&) const = default;
  void fields(auto& visit) {
    visit.number(member);
    visit.name(name, longest_player_name + 2);
  }
};

/// With the room's options, this gives the match's set-up.
struct MatchStart {
  unsigned number = 0;
  std::uint64_t seed = 0;
  int first_runner = 0;
  Micros time{};  ///< By the server's clock.
  std::vector<Place> places;

  bool operator==(const MatchStart&) const = default;
  void fields(auto& visit) {
    visit.number(number);
    visit.number(seed);
    visit.number(first_runner, static_cast<int>(max_players) - 1);
    visit.time(time);
    visit.list(places, max_players);
  }
};

/// The next ticks of one board, which will never change.
struct Settled {
  static constexpr int most_ticks = 220'000;  ///< The longest match, in the game whose ticks are the shortest.

  struct Run {
    Inputs inputs;
    int ticks = 0;

    void fields(auto& visit) {
      unsigned sticks = 0;
      for (std::size_t seat = seat_count; seat-- > 0;)
        sticks = sticks * input_count + static_cast<unsigned>(inputs[seat]);
      visit.number(sticks, 5U * 5 * 5 * 5 * 5 - 1);
      for (std::size_t seat = 0; seat < seat_count; ++seat, sticks /= input_count)
        inputs.set(seat, static_cast<Input>(sticks % input_count));
      visit.number(ticks, most_ticks);
    }
  };
  std::size_t board = 0;  ///< In a race each player has one.
  std::vector<Run> runs;
  std::uint32_t fingerprint = 0;  ///< After the last of them.

  void fields(auto& visit) {
    visit.number(board, max_players - 1);
    visit.list(runs, most_ticks);
    visit.number(fingerprint);
  }
};

struct MatchEnd {
  bool is_cut_short = false;

  void fields(auto& visit) { visit.number(is_cut_short); }
};

using ToClient = std::variant<Refusal, Welcome, Pong, Roster, MatchOptions, MatchStart, Settled, MatchEnd>;

std::string encode_for_server(ToServer message);
std::string encode_for_client(ToClient message);
/// These read the next message of a frame.
ToServer read_from_client(WireReader& frame);
ToClient read_from_server(WireReader& frame);

}  // namespace wakka::net
