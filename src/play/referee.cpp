#include "play/referee.hpp"

#include <utility>

#include "games/conditions.hpp"
#include "platform/files.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/solo.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

Label label_for(const Plan& plan) {
  Label label{.kind = plan.kind().value_or(GameKind::practice), .ghost_bot = plan.lineup.ghosts};
  if (const auto* race = plan.as<mode::Race>(); race != nullptr && is_in_earnest(label.kind))
    label.rival = race->rival->name;
  std::vector<std::string_view> names;
  std::ranges::transform(plan.lineup.strengths, std::back_inserter(names), &Strength::name);
  if (plan.setup.versus) label.strengths = join(names, ",");
  return label;
}

/// The replay says nearly all, so a game whose label is lost goes on all the same.
Plan plan_of(const Folders& folders, const Path& file, const Setup& setup, const Label& label) {
  if (const Path rival = rival_of(folders, file); file_exists(rival)) {
    try {
      return race_plan(read_replay(rival), label.rival.empty() ? your_rival : label.rival);
    } catch (const Error&) {
      // The player's own game is worth more than the race.
    }
  }
  if (const std::optional<Date> date = date_of_daily(setup);
      date && (label.kind == GameKind::daily || label.owner.empty()))
    return daily_plan(*date);
  Plan plan{.setup = setup, .exact = true, .lineup = {.ghosts = label.ghost_bot}};
  if (setup.seated_ghosts.any() && !setup.versus && label.ghost_bot.empty()) plan.lineup.ghosts = "hunter";
  if (!label.strengths.empty()) plan.lineup.strengths = strengths_named(label.strengths);
  return plan;
}

}  // namespace

Opening continue_game(Store& store, const Path& file) {
  const Label before = read_label(store.folders, file);
  Replay so_far;
  GameRecord record(store, file, so_far);
  Timeline timeline(Game(so_far.setup), so_far.inputs);
  timeline.seek(timeline.length());
  Plan plan = plan_of(store.folders, file, so_far.setup, before);
  record.label().kind = plan.kind().value_or(before.kind);
  return {std::move(plan), std::move(timeline), std::move(record)};
}

void give_up_game(Store& store, const Path& file, const std::string& initials) {
  const Opening opening = continue_game(store, file);
  Referee(store, opening, initials).keep(Run(opening.timeline, {}), Referee::Stage::given_up);
}

bool can_be_continued(const Entry& game) {
  if (game.home != Entry::Home::finished || !is_in_earnest(game.label.kind) || game.label.is_too_new) return false;
  try {
    const Game end = play_again(read_replay(game.file), "");
    return !(game.label.kind == GameKind::daily ? daily_is_over(end)
                                                : end.status().over || end.tick() >= max_recorded_ticks);
  } catch (const Error&) {
    return false;
  }
}

Referee::Referee(Store& store, const Opening& opening, std::string initials, std::function<void()> make_room)
    : store_(store), plan_(opening.plan), initials_(std::move(initials)), record_(opening.record) {
  const Game& game = opening.timeline.game();
  if (const auto* lesson = plan_.as<mode::Lesson>(); lesson != nullptr && game.tick() == lesson->exercise->start)
    attempt_.emplace(*lesson->exercise, game);
  if (plan_.is<mode::Pattern>()) last_tick_ = early_end_of(plan_.pattern().from(game), game);
  if (!plan_.kind()) return;
  if (!record_) {
    const Label label = label_for(plan_);
    const Rival* rival = label.rival.empty() ? nullptr : plan_.as<mode::Race>()->rival.get();
    record_.emplace(store, game.info().name, label, ExtraRecording{plan_.record, std::move(make_room)},
                    rival == nullptr ? "" : encode_replay(rival->setup, rival->inputs));
  }
  second_score_id_ = record_->label().score_id + "-2";
  if (const std::optional<Date> date = plan_.daily()) {
    verdict_.marks.emplace(*date);
    verdict_.best_before = store.progress.daily_results()[date_text(*date)].points;
    return;
  }
  for (const Score& score : store.scores.top(score_table_for(game.setup()))) {
    if (score.id != record_->label().score_id) verdict_.best_before = std::max(verdict_.best_before, score.points);
  }
}

bool Referee::is_over(const Game& game) const {
  if (plan_.is<mode::Lesson>()) return attempt_ && attempt_->has_ended();
  if (plan_.is<mode::Practice>() || plan_.is<mode::Watch>()) return false;
  return plan_.daily() ? daily_is_over(game) : game.status().over || (last_tick_ && game.tick() >= *last_tick_);
}

void Referee::observe(Run& run, Events events) {
  const Game& game = run.game();
  if (const auto* lesson = plan_.as<mode::Lesson>()) {
    if (attempt_) attempt_->observe(game, events);
    if (game.tick() == lesson->exercise->start) attempt_.emplace(*lesson->exercise, game);
    // Stars are kept as they are won, so that a try which is given up loses none.
    if (!lesson->demonstrates && !lesson->name.empty() && attempt_->stars() > stars_kept_) {
      stars_kept_ = attempt_->stars();
      store_.progress.add_stars(lesson->name, stars_kept_);
    }
  }
  if (is_over(game) && !game.status().over) run.stop();
}

void Referee::advance(Micros elapsed, int speed_percent, const Run& run) {
  if (!record_ || is_done_) return;
  record_->label().slowest_speed = std::min(record_->label().slowest_speed, speed_percent);
  unsaved_for_ += elapsed;
  if (is_over(run.game())) {
    keep(run, Stage::over);
  } else if (unsaved_for_ >= std::chrono::seconds(2) && !is_taken()) {
    // A top ten can wait for the game to be continued. A day's result must be there while the streak counts.
    if (plan_.daily()) rank(run.timeline());
    save(run.timeline(), Stage::playing);
  }
}

void Referee::keep(const Run& run, Stage stage) {
  if (!record_ || is_done_ || is_taken()) return;
  rank(run.timeline());
  save(run.timeline(), is_over(run.game()) ? Stage::over : stage);
}

/// A game that stands still is not written again, so a tab that has slept cannot undo what another has done.
void Referee::save(const Timeline& timeline, Stage stage) {
  unsaved_for_ = {};
  is_done_ = stage != Stage::playing;
  if (std::exchange(saved_at_, timeline.game().tick()) != timeline.game().tick() || is_done_)
    record_->save(timeline, stage);
  verdict_.replay = record_->file();
  verdict_.has_waited = record_->label().has_waited;
}

void Referee::rank(const Timeline& timeline) {
  const Game& game = timeline.game();
  Label& label = record_->label();
  if (!is_in_earnest(label.kind) || std::exchange(ranked_at_, game.tick()) == game.tick()) return;
  // The replay comes first. A game that was killed here and went on from before its score could enter a second one.
  save(timeline, Stage::playing);
  if (label.kind == GameKind::daily) {
    const std::int64_t score = game.status().score;
    store_.progress.add_daily(date_text(*plan_.daily()), score, verdict_.marks->medal_for(score),
                              encode_replay(game.setup(), timeline.inputs()), label.has_waited);
  }
  if (label.kind != GameKind::real || game.seated_ghosts().any()) return;
  const auto* contest = plan_.as<mode::Contest>();
  if (contest == nullptr) {
    verdict_.scores[0] = enter_score(timeline, label.score_id, initials_);
    return;
  }
  // Each score keeps that player's own game, so it can be raced and coached like any other.
  for (std::size_t player = 0; player < verdict_.scores.size(); ++player) {
    std::string initials = contest->initials[player];
    if (initials.empty()) initials = player == 0 ? initials_ : no_initials;
    if (initials == no_initials) initials = player_name(plan_.setup, player);
    verdict_.scores[player] =
        enter_score(own_game(timeline, player), player == 0 ? label.score_id : second_score_id_, initials);
  }
}

/// In place of any that this game entered before.
std::optional<Score> Referee::enter_score(const Timeline& timeline, std::string& id, const std::string& initials) {
  ScoreBook& book = store_.scores;
  const Setup setup = timeline.game().setup();
  const Status status = timeline.game().status();
  const std::string table = score_table_for(setup);
  const std::vector<Score> top = book.top(table);
  auto earlier = std::ranges::find(top, id, &Score::id);
  // Another device, or a newer release, may have gone further with this game.
  if ((earlier != top.end() && earlier->points > status.score) || book.is_too_new(table, id)) {
    id = unique_stamp();
    saved_at_ = -1;  // The label has the id.
    earlier = top.end();
  }
  if (earlier == top.end() && !book.qualifies(table, status.score)) return std::nullopt;
  const bool is_signed = earlier != top.end() && earlier->initials != no_initials;
  Score score{table,
              id,
              uses_own_mazes(setup) ? "" : setup.maze_name(),
              is_signed ? earlier->initials : initials,
              status.score,
              status.level,
              conditions_of_score(setup, record_->label())};
  book.save(score, timeline.length() <= max_recorded_ticks ? encode_replay(setup, timeline.inputs()) : "");
  return score;
}

}  // namespace wakka
