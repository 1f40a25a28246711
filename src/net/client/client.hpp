#pragma once

#include "net/client/line.hpp"
#include "net/client/live_match.hpp"

namespace wakka::net {

/// One device in a room. It is given the time, and its sockets are someone else's.
class Client {
 public:
  /// With `options` it makes the room.
  Client(Connect connect, RoomAddress address, Hello hello, std::optional<MatchOptions> options = {});
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() = default;

  /// Call it on every frame. Without `steer` its people are away, and the server's bots play for them.
  void advance(Micros now, const Prediction::Steer& steer);

  /// Whether it knows the room. It stays so while the connection is lost.
  bool has_arrived() const { return plan_.has_value(); }
  bool is_connected() const { return line_.is_up(); }
  Micros silence(Micros now) const { return line_.silence(now); }
  /// Why it is out of the room for good. Empty while it is not.
  const std::string& farewell() const { return farewell_; }
  /// What has gone wrong since this was last asked, without ending anything.
  std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

  // These need it to have arrived.
  const RoomAddress& address() const { return address_; }
  /// The same for someone else, to whom "localhost" would mean their own computer.
  RoomAddress invitation() const;
  /// Whether it is a person's, who has left or for whom a bot plays.
  bool is_away(const Place& place) const;
  const Roster& roster() const { return roster_; }
  unsigned member() const { return member_; }
  bool is_host() const { return !roster_.members.empty() && roster_.members.front().id == member_; }
  const MatchPlan& plan() const { return *plan_; }
  const Profile& profile() const { return hello_.profile; }
  /// The latest, which may have ended. Null if there is none.
  std::shared_ptr<const LiveMatch> match() const { return match_; }
  bool is_playing() const { return match_ && !match_->ending(); }

  void set_profile(Profile profile);
  /// Throws an `Error` if they cannot be played.
  void choose(MatchOptions options);
  void start() { line_.send(StartMatch{}); }
  void stop() { line_.send(StopMatch{}); }
  void remove(unsigned member) { line_.send(RemoveMember{member}); }
  /// Gives up its places.
  void leave();

 private:
  void read(std::string_view frame);
  void take(const Refusal& refusal);
  void take(const Welcome& welcome);
  void take(const Pong& pong) { line_.take(pong); }
  void take(const Roster& roster);
  void take(const MatchOptions& options);
  void take(const MatchStart& start);
  void take(const Settled& ticks);
  void take(const MatchEnd& ending);
  void give_up(std::string why);

  RoomAddress address_;
  Hello hello_;
  Line line_;
  Micros now_{};
  std::string farewell_;
  std::vector<std::string> warnings_;

  unsigned member_ = 0;
  std::optional<ServerAddress> local_address_;
  Roster roster_;
  std::optional<MatchPlan> plan_;
  std::optional<MatchOptions> unconfirmed_options_;
  bool has_unconfirmed_profile_ = false;

  /// Where it is with the server's account of the match.
  enum class Sync : std::uint8_t {
    in_step,
    wants_the_match,  ///< It takes no ticks until the match has been sent again.
    has_asked,        ///< The same, after a fingerprint that differed.
    mending,          ///< It is reading what was sent after that.
  };
  std::shared_ptr<LiveMatch> match_;
  Sync sync_ = Sync::wants_the_match;
};

}  // namespace wakka::net
