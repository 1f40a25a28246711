#pragma once

#include "app/input/steering.hpp"
#include "app/play/launch.hpp"
#include "app/play/session.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/storage/game_log.hpp"

namespace wakka {

/// A game that someone steers: the keys, clicks and pause menu that play and practice share.
class GameScreen : public Screen {
 public:
  GameScreen(Shell& shell, Launch launch, Timeline timeline, Label label, const Path& continued = {});

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void release(const Press& press) override { steering_.release(press); }
  void point(Pointing how, const Target& target) override;
  void resume() override;
  void lose_focus() override { pause(); }
  void save_now() override { log_.update(session_.timeline()); }
  void leave() override { log_.finish(session_.timeline()); }

 protected:
  /// What the pause menu offers between going on and the settings.
  virtual std::vector<Item> pause_items() = 0;
  virtual void pause();
  virtual void leave_game() { shell().close(); }
  virtual bool is_steered() const { return !launch_.bot; }

  /// The next tick's inputs, or nothing while the game waits for the player's first move.
  virtual std::optional<Inputs> next_inputs();
  /// Takes a direction.
  virtual void steer(const Press& press) { steering_.press(press); }
  void wait_for_player() { waiting_ = true; }
  bool is_waiting() const { return waiting_ && is_steered(); }
  Events run(Micros elapsed, int speed_percent, const Session::Source& source,
             const Session::AfterTick& after_tick = {});

  const Launch& launch() const { return launch_; }
  Session& session() { return session_; }
  const Game& game() const { return session_.game(); }
  Steering& steering() { return steering_; }
  SeatBots& bots() { return bots_; }
  GameLog& log() { return log_; }

 private:
  /// Versus counts down instead.
  bool lives_begin_with_a_move() const { return game().info().waits_for_player && game().versus() == nullptr; }

  Launch launch_;
  Session session_;
  GameLog log_;
  Steering steering_;
  SeatBots bots_;
  bool waiting_;
};

}  // namespace wakka
