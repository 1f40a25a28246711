#pragma once

#include "app/input/steering.hpp"
#include "app/learn/attempt.hpp"
#include "app/play/overlays.hpp"
#include "app/play/session.hpp"
#include "app/shell.hpp"

namespace wakka {

/// An exercise on its board: the demonstration with its pauses, and then as many tries as the player likes.
class ExerciseScreen : public Screen {
 public:
  struct Sequel {
    std::function<void(int stars)> keep_stars;
    std::function<void()> open_next;  ///< It is called once this screen has closed.
  };

  ExerciseScreen(Shell& shell, Exercise exercise, bool demonstrates, Sequel sequel);

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::lesson, &exercise_.first.info()}; }
  bool press(const Press& press) override;
  void release(const Press& press) override { steering_.release(press); }
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void lose_focus() override;

 private:
  const Game& game() const { return session_.game(); }
  void begin(bool demonstrates);
  /// The next tick's input, or nothing while the game stands still.
  std::optional<Input> next_input();
  void after_tick(Events events);
  /// The note at which the demonstration stands, if any.
  const Note* note() const;
  bool has_ended() const { return attempt_ && attempt_->has_ended(); }
  bool has_won() const;
  /// What the confirm key does.
  void go_on();
  void open_next();

  std::string speech() const;
  std::string result() const;
  std::string progress() const;
  std::vector<Button> buttons() const;

  Exercise exercise_;
  Sequel sequel_;
  Timeline demonstration_;
  Session session_;
  Overlays overlays_;
  Steering steering_;
  std::optional<Attempt> attempt_;  ///< Nothing while a demonstration leads up to the position.
  bool demonstrating_ = false;
  bool waiting_ = false;  ///< For a first move, or to go on.
  bool shows_way_;
  std::size_t notes_read_ = 0;
  int stars_kept_ = 0;
  Micros ended_for_{};
};

}  // namespace wakka
