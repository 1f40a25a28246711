#include "app/board/part.hpp"
#include "play/stats/stats.hpp"

namespace wakka {
namespace {

/// The time on this level against the player's best, and for a while after each level its split.
class TimerPart : public Part {
 public:
  using Part::Part;

  void begin() override {
    summariser_.reset();
    bests_.reset();
  }

  void after_advance(Micros /*elapsed*/) override {
    constexpr int ticks_in_a_frame = 20'000;
    if (!settings().on(Setting::timer)) return;
    PastGames& past = context().past_games;
    if (!summariser_) {
      summariser_.emplace(Game(game().setup()));
      past.refresh();
    }
    summariser_->follow(run().timeline().inputs());
    if (bests_) return;
    past.work(ticks_in_a_frame);
    if (past.unread() > 0) return;
    bests_.emplace();
    for (const auto& [level, times] : TableStats(score_table_for(game().setup()), past.games()).times)
      (*bests_)[level] = times.best.time();
  }

  void compose(Page& page) override {
    if (!settings().on(Setting::timer) || !summariser_) return;
    page[block::caption] = sentences({page[block::caption].empty() ? "" : as_sentence(page[block::caption]), words()});
  }

 private:
  static constexpr std::chrono::seconds split_on_show{3};

  std::optional<Micros> best_on(int level) const {
    return bests_ && bests_->contains(level) ? std::optional(bests_->at(level)) : std::nullopt;
  }

  std::string words() const {
    const std::vector<GameSummary::LevelTime>& splits = summariser_->summary().times;
    const std::optional<Micros> running = summariser_->level_time();
    const bool shows_a_split = !splits.empty() && running < split_on_show;
    const int level = shows_a_split ? splits.back().level : game().status().level;
    const Micros time = shows_a_split ? splits.back().time() : running.value_or(Micros{});
    std::string so_far = tr("Level {0}: {1}", level, seconds_text(time));
    const std::optional<Micros> best = best_on(level);
    if (!best) return so_far;
    return listed({so_far, shows_a_split ? against_the_best(time, *best) : tr("fastest {0}", seconds_text(*best))});
  }

  std::optional<Summariser> summariser_;
  std::optional<std::map<int, Micros>> bests_;  ///< By level, as they were before this game.
};

}  // namespace

PartPtr timer_part(Context& context, BoardControl& board) { return std::make_unique<TimerPart>(context, board); }

}  // namespace wakka
