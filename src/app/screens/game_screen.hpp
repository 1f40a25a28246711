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
  GameScreen(Shell& shell, Timeline timeline, const Path& record)
      : Screen(shell), session_(std::move(timeline), &shell.mixer()), log_(shell, game().info().name, record) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void release(const Key& key) override { steering_.release(key); }
  void point(Pointing how, const Target& target) override;
  void lose_focus() override { pause(); }
  void leave() override { log_.finish(session_.timeline()); }

 protected:
  /// What the pause menu offers besides going on and leaving.
  virtual std::vector<Item> pause_items() { return {}; }
  virtual void pause();
  virtual void quit_game() { shell().close(); }

  Input steer() { return steering_.next(session_.game(), shell().settings().on(Setting::turn_buffering)); }
  Events run(Micros elapsed, int speed_percent, const Session::Source& source);

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  const Game& game() const { return session_.game(); }
  Steering& steering() { return steering_; }

 private:
  Session session_;
  GameLog log_;
  Steering steering_;
};

}  // namespace wakka
