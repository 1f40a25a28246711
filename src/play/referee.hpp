#pragma once

#include "play/daily_rules.hpp"
#include "play/lesson/attempt.hpp"
#include "play/plan.hpp"
#include "play/run.hpp"
#include "store/game_record.hpp"

namespace wakka {

/// A game as it begins, or as it is taken up again.
struct Opening {
  Plan plan;
  Timeline timeline;
  std::optional<GameRecord> record;  ///< Of one that is taken up again.
};

/// Takes over a game that was left or given up, as what it was. Throws an `Error` if that cannot be.
Opening continue_game(Store& store, const Path& file);
/// Ends an unfinished game, with the score that it has.
void give_up_game(Store& store, const Path& file, const std::string& initials);
/// Whether a stored game was given up before its end.
bool can_be_continued(const Entry& game);

/// What came of a game.
struct Verdict {
  std::int64_t best_before = 0;
  std::array<std::optional<Score>, 2> scores;  ///< Each player's, if it is in the top ten.
  std::optional<DailyMarks> marks;
  Path replay;
  bool has_waited = false;  ///< At junctions.
};

/// Says when a game ends under its mode, and keeps what it earns: its replay, and its score, daily result or stars.
class Referee {
 public:
  using Stage = GameRecord::Stage;

  /// `initials` go with a score. `make_room` comes before each write to the plan's own file.
  Referee(Store& store, const Opening& opening, std::string initials, std::function<void()> make_room = {});

  /// Call after each tick. It stops the run at the game's end.
  void observe(Run& run, Events events);
  /// Call after each advance. It saves every two seconds, and when the game has ended.
  void advance(Micros elapsed, int speed_percent, const Run& run);
  void keep(const Run& run, Stage stage);
  /// The game has waited for the player at a junction, which its score will say.
  void note_a_wait() {
    if (record_) record_->label().has_waited = true;
  }

  bool is_over(const Game& game) const;
  /// Whether the game has gone on somewhere else. Then nothing more is kept here.
  bool is_taken() const { return record_ && record_->is_taken(); }
  const Verdict& verdict() const { return verdict_; }
  /// Of a lesson. Nothing while a demonstration leads up to its position.
  const std::optional<Attempt>& attempt() const { return attempt_; }
  /// Of a game that is kept: each person's control, for when it is continued.
  std::string& controls() { return record_->label().controls; }

 private:
  void save(const Timeline& timeline, Stage stage);
  void rank(const Timeline& timeline);
  std::optional<Score> enter_score(const Timeline& timeline, std::string& id, const std::string& initials);

  Store& store_;
  Plan plan_;
  std::string initials_;
  std::optional<GameRecord> record_;
  std::optional<Attempt> attempt_;
  std::optional<std::int64_t> last_tick_;  ///< Of a pattern that stops short.
  Verdict verdict_;
  std::string second_score_id_;
  std::int64_t ranked_at_ = -1;
  std::int64_t saved_at_ = -1;
  Micros unsaved_for_{};
  int stars_kept_ = 0;
  bool is_done_ = false;
};

}  // namespace wakka
