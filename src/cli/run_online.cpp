#include "cli/run_online.hpp"

#include <thread>

#include "cli/output.hpp"
#include "cli/result_report.hpp"
#include "net/client/client.hpp"
#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "replay/recording/replay_file.hpp"
#include "server/client_socket.hpp"

namespace wakka {
namespace {

class Visit {
 public:
  explicit Visit(const OnlineRun& run)
      : run_(run),
        client_(connect_to_room, run.room, {.token = net::new_token(), .profile = {run.name}}, run.options) {}

  /// Returns what went wrong, if anything did.
  std::string play() {
    constexpr std::chrono::seconds patience{10};
    const net::Prediction::Steer steer = [this](const Game& game, std::size_t player) {
      if (!bot_) bot_.emplace(player, *run_.strength, run_.runner);
      return bot_->choose(game);
    };
    for (; !stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(4))) {
      client_.advance(steady_time(), steer);
      for (const std::string& warning : client_.take_warnings()) {
        if (!client_.match() && has_asked_to_start_) return warning;
        say(warning);
      }
      if (!match_) match_ = client_.match();
      if (match_ && (has_ended() || board().length() >= run_.last_tick)) return "";
      if (!client_.farewell().empty()) return client_.farewell();
      if (client_.silence(steady_time()) > patience)
        return concat("the server at ", run_.room.server.text(), " has gone");
      if (match_ || !client_.has_arrived()) continue;
      if (!run_.options && client_.is_host()) return "the host has left the room";
      if (run_.options) host();
    }
    return "";
  }

  void leave() {
    client_.leave();
    if (!match_) return;
    Timeline played = board();
    played.seek(run_.last_tick);
    played.forget_future();
    if (!run_.record.name.empty()) run_.record.write(encode_replay(played.game().setup(), played.inputs()));
    const bool had_its_time =
        played.length() == run_.last_tick || (match_->ending() && !match_->ending()->is_cut_short);
    print(ResultReport(played.game().setup(), run_.json)
              .line_for(result_of(played.game(), had_its_time ? Outcome::out_of_ticks : Outcome::out_of_input)));
    flush_output();
  }

 private:
  const Timeline& board() const { return match_->boards()[match_->boards_to_keep().front()].timeline(); }
  bool has_ended() const { return match_->ending() && (client_.farewell().empty() || !match_->ending()->is_cut_short); }

  void host() {
    if (!std::exchange(has_told_the_link_, true)) {
      print(client_.invitation().link() + '\n');
      flush_output();
    }
    const bool all_have_come = std::ranges::none_of(client_.plan().places_for(client_.roster()), &net::Place::is_a_bot);
    if (!std::exchange(has_asked_to_start_, all_have_come && client_.is_connected()) && has_asked_to_start_)
      client_.start();
  }

  const OnlineRun& run_;
  net::Client client_;
  std::shared_ptr<const net::LiveMatch> match_;
  std::optional<net::StandIn> bot_;
  bool has_told_the_link_ = false;
  bool has_asked_to_start_ = false;
};

}  // namespace

void run_online(const OnlineRun& run) {
  if (!run.record.name.empty()) run.record.require_room_for_replay();
  catch_stop_signals();
  Visit visit(run);
  const std::string trouble = visit.play();
  visit.leave();
  end_by_stop_signal();
  if (!trouble.empty()) throw Error(trouble);
}

}  // namespace wakka
