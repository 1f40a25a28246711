#include "net/client/client.hpp"

namespace wakka::net {

Client::Client(Connect connect, RoomAddress address, Hello hello, std::optional<MatchOptions> options)
    : address_(std::move(address)),
      hello_(std::move(hello)),
      line_(std::move(connect), address_, [this] { return hello_; }) {
  hello_.makes_the_room = options.has_value();
  if (options) choose(std::move(*options));
}

void Client::advance(Micros now, const Prediction::Steer& steer) {
  using namespace std::chrono_literals;
  now_ = now;
  while (const std::optional<std::string> frame = line_.receive(now)) read(*frame);
  try {
    if (farewell_.empty()) line_.advance(now, is_playing() ? 700ms : 3s, !steer);
  } catch (const Error& error) {
    give_up(error.what());
  }
  if (farewell_.empty() && member_ == 0 && line_.failures() > 0) {
    const std::string server = address_.server.text();
    give_up(line_.failure().empty() ? tr("No Wakka server answers at {0}.", server)
                                    : tr("No Wakka server answers at {0}: {1}.", server, line_.failure()));
  }
  if (!match_) return;
  const Prediction::Steer nobody;
  const bool steers = is_connected() && is_playing() && sync_ == Sync::in_step;
  for (const StickChange& change : match_->advance(now, line_.present(now), steers ? steer : nobody))
    line_.send(change);
}

void Client::read(std::string_view frame) {
  try {
    for (WireReader reader(frame); !reader.at_end() && farewell_.empty();)
      std::visit([this](const auto& message) { take(message); }, read_from_server(reader));
  } catch (const Error& error) {
    give_up(tr("The server sent something that this Wakka cannot use: {0}.", error.what()));
  }
  // The server has gone on without the match, whose end came while this client was away.
  if (sync_ == Sync::wants_the_match && is_playing()) match_->end({.is_cut_short = true});
  if (sync_ == Sync::mending) sync_ = Sync::in_step;
}

void Client::take(const Refusal& refusal) {
  if (refusal.is_final()) {
    give_up(in_words(refusal));
    return;
  }
  unconfirmed_options_.reset();
  warnings_.push_back(in_words(refusal));
  if (!has_arrived()) give_up(in_words(refusal));
}

void Client::take(const Welcome& welcome) {
  if (welcome.member == Place{}.member) throw BadMessage("a member's number is that of the bots");
  member_ = welcome.member;
  if (!welcome.local_address.empty()) local_address_ = parse_server(welcome.local_address);
  hello_.makes_the_room = false;
  hello_.earlier_tokens.clear();
  sync_ = Sync::wants_the_match;
  if (unconfirmed_options_) line_.send(*unconfirmed_options_);
  if (has_unconfirmed_profile_) line_.send(hello_.profile);
}

/// After a reload it is the server that knows how many play here.
void Client::take(const Roster& roster) {
  const auto own = std::ranges::find(roster.members, member_, &Roster::Member::id);
  if (own == roster.members.end()) throw BadMessage("the roster lacks this client");
  has_unconfirmed_profile_ = has_unconfirmed_profile_ && own->profile != hello_.profile;
  if (!has_unconfirmed_profile_) hello_.profile = own->profile;
  roster_ = roster;
}

void Client::take(const MatchOptions& options) {
  if (roster_.members.empty()) throw BadMessage("the options came before the roster");
  if (options == unconfirmed_options_) unconfirmed_options_.reset();
  if (plan_ && plan_->options() == options) return;
  plan_ = MatchPlan(options);
  if (is_playing()) match_->end({.is_cut_short = true});
  sync_ = Sync::wants_the_match;
}

void Client::take(const MatchStart& start) {
  if (!plan_) throw BadMessage("a match came before its options");
  if (match_ && match_->start() == start) {
    match_->start_again();
  } else {
    if (is_playing()) match_->end({.is_cut_short = true});
    match_ = std::make_shared<LiveMatch>(*plan_, start, member_);
  }
  sync_ = sync_ == Sync::has_asked ? Sync::mending : Sync::in_step;
}

void Client::take(const Settled& ticks) {
  if (sync_ == Sync::wants_the_match || sync_ == Sync::has_asked || match_->settle(ticks, now_)) return;
  const std::int64_t tick = match_->boards()[std::min(ticks.board, match_->boards().size() - 1)].timeline().length();
  if (sync_ == Sync::mending) {
    give_up(tr("This Wakka and the server play the game differently after tick {0}. Update both.", tick));
    return;
  }
  sync_ = Sync::has_asked;
  line_.send(Mismatch{tick});
  warnings_.push_back(tr("The game here differed from the server's after tick {0}, so it is fetched again.", tick));
}

void Client::take(const MatchEnd& ending) {
  if (sync_ == Sync::in_step || sync_ == Sync::mending) match_->end(ending);
}

void Client::give_up(std::string why) {
  farewell_ = std::move(why);
  line_.close();
  if (is_playing()) match_->end({.is_cut_short = true});
}

RoomAddress Client::invitation() const {
  return {address_.server.is_loopback() ? local_address_.value_or(address_.server) : address_.server, address_.code};
}

bool Client::is_away(const Place& place) const {
  const auto member = std::ranges::find(roster_.members, place.member, &Roster::Member::id);
  return !place.is_a_bot() && (member == roster_.members.end() || member->is_away);
}

void Client::set_profile(Profile profile) {
  hello_.profile = std::move(profile);
  has_unconfirmed_profile_ = true;
  line_.send(hello_.profile);
}

void Client::choose(MatchOptions options) {
  unconfirmed_options_ = MatchPlan(std::move(options)).options();
  line_.send(*unconfirmed_options_);
}

void Client::leave() {
  line_.send(Leave{});
  if (farewell_.empty()) give_up(tr("You have left the room."));
}

}  // namespace wakka::net
