#pragma once

#include "app/screen/context.hpp"
#include "net/client/client.hpp"
#include "store/room_visits.hpp"

namespace wakka {

/// The app's stay in a room: its client, and the replays of its matches, which are saved as they are settled.
class Session {
 public:
  Session(Context& context, const route::Room& room, const std::string& name);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  net::Client& client() { return client_; }
  /// While that screen is on top and can be seen, its people play. Otherwise bots do.
  void steer_from(int screen, net::Prediction::Steer steer) {
    steering_screen_ = screen;
    steer_ = std::move(steer);
  }
  void advance(bool is_seen);
  /// How long nothing has come from the server.
  Micros silence() const { return client_.silence(context_.host.now()); }
  void save_now() { save(GameRecord::Stage::playing); }
  /// The replays are closed. Unless it `gives_up_its_places`, the same link leads back to them.
  void end(bool gives_up_its_places);

  /// That of the latest match, if any of it was played.
  Path replay() const;

 private:
  net::Hello hello(const route::Room& room, const std::string& name);
  void begin_records();
  void save(GameRecord::Stage stage);

  Context& context_;
  Path extra_recording_;
  std::vector<RoomVisit> earlier_visits_;
  RoomVisit visit_;
  net::Client client_;
  net::Prediction::Steer steer_;
  int steering_screen_ = 0;

  std::shared_ptr<const net::LiveMatch> recorded_;
  std::vector<GameRecord> records_;  ///< One for each board that is kept.
  Micros saved_at_{};
  std::int64_t ticks_saved_ = 0;
  bool is_closed_ = false;
};

}  // namespace wakka
