#include "net/rooms/rooms.hpp"

namespace wakka::net {

ConnectionPtr Rooms::connect(std::shared_ptr<Peer> peer, std::string code, Micros now) {
  return connections_.emplace_back(std::make_shared<Connection>(std::move(peer), std::move(code), now));
}

std::size_t Rooms::largest_frame(const Connection& connection) const {
  const Room* room = find(connection.code);
  return room != nullptr && room->is_the_host(connection) ? largest_host_frame : largest_guest_frame;
}

void Rooms::receive(const ConnectionPtr& connection, std::string_view frame, Micros now) {
  if (!connection->charge(frame.empty() ? 1 : 0, frame.size(), now)) return;
  bool can_wait = true;
  try {
    for (WireReader reader(frame); !reader.at_end() && connection->charge(1, 0, now);) {
      const ToServer message = read_from_client(reader);
      const auto* hello = std::get_if<Hello>(&message);
      if ((hello != nullptr) != (connection->member == 0)) throw BadMessage("Hello comes first, and only once");
      connection->heard_at = now;
      if (hello != nullptr) {
        greet(connection, *hello, now);
        can_wait = false;
        continue;
      }
      Room& room = rooms_.at(connection->code);
      room.take(*connection, message, now);
      can_wait = can_wait && room.is_playing();
    }
  } catch (const BadMessage& error) {
    connection->refuse(Reason::bad_message, error.what());
  }
  if (!can_wait) connection->flush(now);
}

void Rooms::greet(const ConnectionPtr& connection, const Hello& hello, Micros now) {
  if (hello.version != protocol_version) {
    connection->refuse(Reason::other_version, concat(protocol_version));
  } else if (!rooms_.contains(connection->code) && (!hello.makes_the_room || !make_space())) {
    connection->refuse(hello.makes_the_room ? Reason::server_full : Reason::no_room);
  } else {
    rooms_.try_emplace(connection->code, commons_, now).first->second.admit(connection, hello, now);
  }
}

/// Otherwise one visitor could fill the server by making room after room and leaving each.
bool Rooms::make_space() {
  if (rooms_.size() < max_rooms) return true;
  const auto emptiest = std::ranges::min_element(rooms_, {}, [](const auto& entry) {
    return std::pair(entry.second.people() > 0, entry.second.last_attended_at());
  });
  if (emptiest->second.people() > 0) return false;
  std::erase_if(playing_, [&](const auto& entry) { return entry.second == &emptiest->second; });
  rooms_.erase(emptiest);
  return true;
}

Micros Rooms::advance(Micros now) {
  constexpr std::chrono::milliseconds between_housekeeping{100};
  if (now - house_kept_at_ >= between_housekeeping) keep_house(now);
  Micros next = house_kept_at_ + between_housekeeping;
  for (auto& [wakes_at, room] : playing_) {
    if (wakes_at <= now) wakes_at = room->advance(now);
    next = std::min(next, wakes_at);
  }
  return std::max<Micros>(next - now, std::chrono::milliseconds(1));
}

void Rooms::keep_house(Micros now) {
  house_kept_at_ = now;
  for (const ConnectionPtr& connection : connections_) {
    if (now - connection->has_read_up_to > (connection->member == 0 ? time_to_say_hello : longest_silence))
      connection->close();
  }
  playing_.clear();
  commons_.setup_bytes = 0;
  commons_.matches_with_hard_bots = 0;
  for (auto at = rooms_.begin(); at != rooms_.end();) {
    Room& room = at->second;
    commons_.setup_bytes += room.setup_bytes();
    commons_.matches_with_hard_bots += room.has_hard_bots() ? 1 : 0;
    const bool is_open = room.keep_house(now);
    if (is_open && room.is_playing()) playing_.emplace_back(room.match()->wakes_at(), &room);
    at = is_open ? std::next(at) : rooms_.erase(at);
  }
  std::erase_if(connections_, [](const ConnectionPtr& connection) { return !connection->is_open(); });
}

int Rooms::people() const {
  int count = 0;
  for (const auto& [code, room] : rooms_) count += room.people();
  return count;
}

const Room* Rooms::find(const std::string& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : &found->second;
}

}  // namespace wakka::net
