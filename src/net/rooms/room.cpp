#include "net/rooms/room.hpp"

namespace wakka::net {
namespace {

std::size_t bytes_that_count(const MatchOptions& options) {
  return options.setup.size() > largest_guest_frame ? options.setup.size() : 0;
}

}  // namespace

Room::Member* Room::member_for(const Hello& hello, Micros now) {
  // A tab that can be seen, and speaks, is another person at the same computer.
  constexpr std::chrono::seconds deserted{3};
  const auto was_here = [&](const Member& member) {
    return std::ranges::count(hello.earlier_tokens, member.token) > 0;
  };
  const auto has_gone = [&](const Member& member) { return was_here(member) && member.is_silent_for(deserted, now); };
  const auto is_hidden = [&](const Member& member) { return was_here(member) && member.says_away; };
  auto found = std::ranges::find(members_, hello.token, &Member::token);
  if (found == members_.end()) found = std::ranges::find_if(members_, has_gone);
  if (found == members_.end()) found = std::ranges::find_if(members_, is_hidden);
  return found == members_.end() ? nullptr : &*found;
}

void Room::admit(const ConnectionPtr& connection, const Hello& hello, Micros now) {
  Member* member = member_for(hello, now);
  if (member == nullptr && (members_.size() == max_members || (hello.makes_the_room && last_id_ > 0))) {
    connection->refuse(hello.makes_the_room ? Reason::code_taken : Reason::room_full);
    return;
  }
  if (member == nullptr) {
    member = &members_.emplace_back(Member{++last_id_, hello.token, hello.profile});
  } else if (member->token == hello.token) {
    member->connection->close();
  } else {
    member->connection->refuse(Reason::open_elsewhere);
  }
  member->token = hello.token;
  member->profile.name = hello.profile.name;
  member->connection = connection;
  member->missed_since = now;
  connection->member = member->id;
  connection->add(Welcome{member->id, commons_.local_address});
  connection->add(roster(now));
  roster_told_ = {};  // This client has a newer one than the others.
  if (plan_) connection->add(plan_->options());
  member->saw_the_match = member->saw_the_match || is_playing();
  if (member->saw_the_match) send_the_match(*connection, now);
}

void Room::send_the_match(Connection& connection, Micros now) {
  if (!match_) return;
  const std::string story = match_->story();
  if (connection.charge(0, story.size(), now)) connection.add(story);
}

void Room::take(Connection& connection, const ToServer& message, Micros now) {
  Member& member = *std::ranges::find(members_, connection.member, &Member::id);
  if (const auto* change = std::get_if<StickChange>(&message)) {
    if (is_playing()) match_->take(member.id, *change);
  } else if (const auto* ping = std::get_if<Ping>(&message)) {
    member.says_away = ping->is_away;
    connection.has_read_up_to = std::clamp(ping->last_pong, connection.has_read_up_to, now);
    connection.add(Pong{ping->sent, now});  // In a match it goes with the next ticks.
    if (is_playing()) match_->set_away(member.id, member.is_away(now));
  } else if (const auto* profile = std::get_if<Profile>(&message)) {
    member.profile = *profile;
  } else if (const auto* mismatch = std::get_if<Mismatch>(&message)) {
    if (match_ && !std::exchange(has_reported_, true)) {
      commons_.report(concat("a client's game of ", plan_->setup().game, " differed from the server's by tick ",
                             mismatch->tick, ", so it was sent the match again"));
    }
    send_the_match(connection, now);
  } else if (std::holds_alternative<Leave>(message)) {
    remove(member.id);
  } else if (is_the_host(connection)) {
    take_from_the_host(connection, message, now);
  } else {
    connection.refuse(Reason::not_the_host);
  }
}

void Room::take_from_the_host(Connection& host, const ToServer& message, Micros now) {
  if (const auto* removal = std::get_if<RemoveMember>(&message)) {
    const auto member = std::ranges::find(members_, removal->member, &Member::id);
    if (member != members_.end()) member->connection->refuse(Reason::removed);
    remove(removal->member);
  } else if (is_playing()) {
    if (std::holds_alternative<StopMatch>(message)) broadcast(match_->stop(), now);
  } else if (const auto* options = std::get_if<MatchOptions>(&message)) {
    choose(host, *options, now);
  } else if (std::holds_alternative<StartMatch>(message) && plan_) {
    start(host, now);
  }
}

void Room::choose(Connection& host, const MatchOptions& options, Micros now) {
  constexpr std::size_t cost = 10;  // In messages. Even a short set-up takes long to check.
  if (!host.charge(cost, 0, now)) return;
  const std::size_t bytes = commons_.setup_bytes - setup_bytes() + bytes_that_count(options);
  if (bytes > max_setup_bytes || !commons_.setup_work.spend(bytes_that_count(options), now)) {
    host.refuse(Reason::no_room_for_mazes);
    return;
  }
  try {
    plan_ = MatchPlan(options);
  } catch (const Error& error) {
    host.refuse(Reason::bad_options, error.what());
    return;
  }
  commons_.setup_bytes = bytes;
  match_.reset();
  broadcast(encode_for_client(options), now);
}

void Room::start(Connection& host, Micros now) {
  // So that even a far player sees the whole countdown.
  constexpr std::chrono::milliseconds notice{500};
  constexpr std::size_t cost = 100;  // In messages.
  if (!host.charge(cost, setup_bytes(), now)) return;
  const std::vector<Place> places = plan_->places_for(roster(now));
  const std::uint64_t seed = plan_->options().keeps_the_seed ? plan_->setup().seed : commons_.luck.next() >> 32U;
  const MatchStart start{++matches_, seed, next_first_runner(places), now + notice, places};
  if (uses_hard_bots(start) && commons_.matches_with_hard_bots >= max_matches_with_hard_bots) {
    host.refuse(Reason::no_time_for_bots);
    return;
  }
  if (!commons_.setup_work.spend(setup_bytes(), now)) {
    host.refuse(Reason::no_room_for_mazes);
    return;
  }
  commons_.matches_with_hard_bots += uses_hard_bots(start) ? 1 : 0;
  match_.emplace(*plan_, start);
  has_reported_ = false;
  last_match_at_ = now;
  for (Member& member : members_) member.saw_the_match = true;
  broadcast(encode_for_client(start), now);
}

/// As on one device: whoever came last runs first, and one person against bots begins by hunting.
int Room::next_first_runner(const std::vector<Place>& places) const {
  if (!places[0].is_a_bot() && places[1].is_a_bot()) return 1;
  if (!match_ || plan_->options().is_race || match_->start().places != places) return 0;
  const std::span<const std::int64_t> scores = match_->game(0).contest()->all_scores();
  return static_cast<int>(std::ranges::min_element(scores) - scores.begin());
}

bool Room::uses_hard_bots(const MatchStart& start) const {
  return !plan_->options().is_race && start.places.back().is_a_bot() && plan_->lineup().strengths.front()->searches;
}

void Room::remove(unsigned id) {
  const auto member = std::ranges::find(members_, id, &Member::id);
  if (member == members_.end()) return;
  member->connection->close();
  members_.erase(member);
  if (match_) match_->set_away(id, true);
}

Micros Room::advance(Micros now) {
  if (match_) broadcast(match_->advance(now), now);
  return is_playing() ? match_->wakes_at() : Micros::max();
}

bool Room::keep_house(Micros now) {
  using std::chrono::milliseconds;
  const bool is_attended = people() > 0;
  if (is_attended) last_attended_at_ = now;
  if (is_playing() && now - last_attended_at_ > unattended_match_time) match_->stop();
  if (is_playing()) last_match_at_ = now;
  for (Member& member : members_) {
    // Nobody is missed in an empty room, so a host who has gone to send the link stays the host.
    if (member.connection->is_open() || !is_attended || (is_playing() && match_->has_a_place_for(member.id)))
      member.missed_since = now;
    if (is_playing()) match_->set_away(member.id, member.is_away(now));
    member.connection->keep_alive(is_playing() ? milliseconds(250) : milliseconds(900), now);
    if (now - last_match_at_ > idle_room_time) member.connection->refuse(Reason::room_idle);
  }
  std::erase_if(members_, [now](const Member& member) { return now - member.missed_since > longest_absence; });
  if (Roster present = roster(now); present != roster_told_) {
    roster_told_ = std::move(present);
    broadcast(encode_for_client(roster_told_), now);
  }
  return !members_.empty() && now - last_attended_at_ <= empty_room_time && now - last_match_at_ <= idle_room_time;
}

void Room::broadcast(std::string_view messages, Micros now) {
  if (messages.empty()) return;
  for (const Member& member : members_) {
    if (!member.connection->is_open()) continue;
    member.connection->add(messages);
    member.connection->flush(now);
  }
}

Roster Room::roster(Micros now) const {
  Roster all;
  for (const Member& member : members_) all.members.push_back({member.id, member.profile, member.is_away(now)});
  return all;
}

int Room::people() const {
  int count = 0;
  for (const Member& member : members_) count += member.connection->is_open() ? std::max(member.profile.people, 1) : 0;
  return count;
}

std::size_t Room::setup_bytes() const { return plan_ ? bytes_that_count(plan_->options()) : 0; }

}  // namespace wakka::net
