#include "app/daily/daily_play_screen.hpp"

namespace wakka {

DailyPlayScreen::DailyPlayScreen(Shell& shell, const Launch& launch, Timeline timeline)
    : PlayScreen(shell, launch, std::move(timeline)),
      date_(date_text(*launch.daily)),
      marks_(*launch.daily),
      best_before_(shell.progress().daily_results()[date_].points) {}

void DailyPlayScreen::compose(Page& page) {
  PlayScreen::compose(page);
  page.scene->board.high_score = best_before_;
  const Micros left = std::max<Micros>(daily_time - game().tick() * game().tick_time(), {});
  const auto medal = static_cast<std::size_t>(marks_.medal_for(game().status().score));
  if (page.caption.empty())
    page.caption = medal < marks_.points.size()
                       ? concat(as_label(medal_names[medal + 1]), " at ", with_commas(marks_.points[medal]))
                       : "Gold!";
  page.caption = concat(clock_time(std::chrono::ceil<std::chrono::seconds>(left).count()), " left. ", page.caption);
  if (is_over() && !game().status().over)
    page.prompt = game().counters().levels_cleared > 0 ? "Board cleared!" : "Time is up";
}

void DailyPlayScreen::keep_score() {
  const std::int64_t score = game().status().score;
  if (launch().kind() != GameKind::daily || std::exchange(kept_, score) == score) return;
  shell().progress().add_daily(date_, score, marks_.medal_for(score),
                               encode_replay(game().setup(), session().timeline().inputs()));
}

SummaryScreen::Ending DailyPlayScreen::ending() {
  const std::int64_t score = game().status().score;
  const auto medal = static_cast<std::size_t>(marks_.medal_for(score));
  SummaryScreen::Ending ending = PlayScreen::ending();
  if (!launch().rival) ending.title = medal == 0 ? "NO MEDAL YET" : upper_case(medal_names[medal]);
  if (launch().rival && medal > 0) ending.words.notes.push_back(concat("You earn ", medal_names[medal], '.'));
  ending.scene.board.high_score = best_before_;
  ending.words.facts = facts_of(marks_);
  ending.words.facts.insert(ending.words.facts.begin(), {"Daily game", date_in_words(*launch().daily)});
  if (launch().kind() == GameKind::daily && best_before_ > 0)
    ending.words.notes.push_back(score > best_before_
                                     ? "Your new best for this day!"
                                     : concat("Your best for this day is ", with_commas(best_before_), '.'));
  return ending;
}

std::vector<Fact> facts_of(const DailyMarks& marks) {
  std::vector<Fact> facts;
  for (const std::int64_t points : marks.points)
    facts.push_back({as_label(medal_names[facts.size() + 1]), with_commas(points)});
  return facts;
}

}  // namespace wakka
