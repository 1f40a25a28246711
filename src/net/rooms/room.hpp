#pragma once

#include <functional>

#include "net/rooms/connection.hpp"
#include "net/rooms/hosted_match.hpp"

namespace wakka::net {

/// What the rooms of one server share.
struct Commons {
  std::string local_address;
  /// For the server's keeper.
  std::function<void(const std::string&)> report;
  Random luck{0};

  // Of all rooms together.
  std::size_t setup_bytes = 0;
  Allowance setup_work{setup_rate, {}};
  int matches_with_hard_bots = 0;
};

/// Some devices, what their host has chosen, and their match.
class Room {
 public:
  Room(Commons& commons, Micros now) : commons_(commons), last_match_at_(now), last_attended_at_(now) {}

  /// Lets a client in, as the member that it was or as a new one, or refuses it.
  void admit(const ConnectionPtr& connection, const Hello& hello, Micros now);
  /// From a client that was let in.
  void take(Connection& connection, const ToServer& message, Micros now);
  /// Returns when its match next has a tick to settle.
  Micros advance(Micros now);
  /// Deals with whoever has gone quiet. Returns false when the room has closed.
  bool keep_house(Micros now);

  bool is_the_host(const Connection& connection) const {
    return !members_.empty() && members_.front().id == connection.member;
  }
  /// The people who are connected. A device that watches counts as one.
  int people() const;
  Micros last_attended_at() const { return last_attended_at_; }
  /// Null before the first, and once the options have changed.
  const HostedMatch* match() const { return match_ ? &*match_ : nullptr; }
  bool is_playing() const { return match_ && match_->is_running(); }
  std::size_t setup_bytes() const;
  bool has_hard_bots() const { return is_playing() && uses_hard_bots(match_->start()); }

 private:
  struct Member {
    unsigned id;
    Token token;
    Profile profile;
    ConnectionPtr connection;  ///< The latest, which may have closed.
    bool says_away = false;
    bool saw_the_match = false;
    Micros missed_since{};

    bool is_silent_for(Micros time, Micros now) const {
      return !connection->is_open() || now - connection->heard_at > time;
    }
    bool is_away(Micros now) const { return says_away || is_silent_for(std::chrono::seconds(1), now); }
  };

  Member* member_for(const Hello& hello, Micros now);
  void take_from_the_host(Connection& host, const ToServer& message, Micros now);
  void choose(Connection& host, const MatchOptions& options, Micros now);
  void start(Connection& host, Micros now);
  int next_first_runner(const std::vector<Place>& places) const;
  bool uses_hard_bots(const MatchStart& start) const;
  void remove(unsigned id);
  void send_the_match(Connection& connection, Micros now);
  void broadcast(std::string_view messages, Micros now);
  Roster roster(Micros now) const;

  Commons& commons_;
  std::vector<Member> members_;
  unsigned last_id_ = 0;
  Roster roster_told_;
  std::optional<MatchPlan> plan_;
  std::optional<HostedMatch> match_;
  unsigned matches_ = 0;
  bool has_reported_ = false;  ///< A mismatch in this match.
  Micros last_match_at_;
  Micros last_attended_at_;
};

}  // namespace wakka::net
