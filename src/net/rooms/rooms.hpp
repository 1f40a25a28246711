#pragma once

#include <map>

#include "net/rooms/room.hpp"

namespace wakka::net {

/// All of a server but its sockets and its clock: frames and the time go in, and frames come out through each `Peer`.
class Rooms {
 public:
  explicit Rooms(Commons commons) : commons_(std::move(commons)) {}
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;
  ~Rooms() = default;

  /// A client has asked for the room of that code. Close what this returns when its socket has gone.
  ConnectionPtr connect(std::shared_ptr<Peer> peer, std::string code, Micros now);
  /// A larger one should be refused before it is read.
  std::size_t largest_frame(const Connection& connection) const;
  void receive(const ConnectionPtr& connection, std::string_view frame, Micros now);
  /// Returns how soon it should be called again.
  Micros advance(Micros now);

  std::size_t size() const { return rooms_.size(); }
  int people() const;
  /// Null if there is none.
  const Room* find(const std::string& code) const;

 private:
  void greet(const ConnectionPtr& connection, const Hello& hello, Micros now);
  /// For one more room. Returns false if there is none.
  bool make_space();
  void keep_house(Micros now);

  Commons commons_;
  std::map<std::string, Room> rooms_;
  std::vector<ConnectionPtr> connections_;
  /// With the time of each one's next tick. A match is listed by the housekeeping that comes before its first.
  std::vector<std::pair<Micros, Room*>> playing_;
  Micros house_kept_at_{};
};

}  // namespace wakka::net
