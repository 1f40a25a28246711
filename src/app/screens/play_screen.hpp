#pragma once

#include "app/screens/game_screen.hpp"
#include "app/screens/summary_screen.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// One game from READY to game over, played by a person, a bot or a pattern.
class PlayScreen : public GameScreen {
 public:
  /// With a `continued` file, the timeline is that game's, played to where it was left.
  PlayScreen(Shell& shell, const Launch& launch, Timeline timeline, const Path& continued = {});

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::play, &game().info()}; }
  bool take_key(const Key& key) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void lose_focus() override;
  void save_now() override;
  void leave() override;

 protected:
  std::vector<Item> pause_items() override;
  void leave_game() override;
  bool is_steered() const override { return !launch().bot && !pattern_player_; }

  virtual bool is_over() const { return game().status().over; }
  /// Enters a person's score so far if it makes the top ten, in place of any that this game entered before.
  virtual void keep_score();
  virtual SummaryScreen::Ending ending();
  virtual void sum_up();

  /// Whether the game counts, and has gone on since this was last asked.
  bool needs_scoring();
  /// Enters a solo game under that id. Nothing if it is not in the top ten.
  std::optional<Score> enter_score(const Timeline& timeline, std::string& id, const std::string& initials);
  /// Whether it is over, and its last tick has had its time.
  bool has_finished();

 private:
  bool asks_to_restart();
  void restart();

  std::optional<PatternPlayer> pattern_player_;
  std::optional<Race> race_;
  std::string table_;
  std::int64_t high_score_ = 0;  ///< Of other games.
  std::int64_t scored_at_ = -1;  ///< The tick.
  std::optional<Score> score_;
  Micros over_for_{};
};

}  // namespace wakka
