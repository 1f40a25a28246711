#include "app/daily/daily_screen.hpp"

#include "app/daily/calendar_screen.hpp"
#include "app/daily/daily_play_screen.hpp"
#include "app/library/sharing.hpp"
#include "app/screens/watch_screen.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {

DailyScreen::DailyScreen(Shell& shell, std::optional<Date> date, Path record)
    : MenuScreen(shell, "DAILY GAME"), follows_today_(!date), record_(std::move(record)) {
  turn_to(date.value_or(shell.host().today()));
}

void DailyScreen::turn_to(Date date) {
  date_ = date;
  marks_.emplace(date);
  Game(daily_setup(date)).present(picture_);
  picture_ = whole_maze_scene(picture_);
  select(0);
}

void DailyScreen::refresh() {
  const Date today = shell().host().today();
  if (follows_today_ && date_ != today) turn_to(today);
  const auto results = shell().progress().daily_results();
  const auto own = results.find(date_text(date_));
  best_ = own == results.end() ? std::nullopt : std::optional(own->second);
  const Date last = results.contains(date_text(today)) ? today : today - std::chrono::days(1);
  streak_ = 0;
  while (results.contains(date_text(last - std::chrono::days(streak_)))) ++streak_;
}

void DailyScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = picture_;
  page.scene_chooses = true;
  page.facts = facts_of(*marks_);
  page.facts.insert(page.facts.begin(), {date_ == shell().host().today() ? "Today" : "Date", date_in_words(date_)});
  if (best_) page.facts.push_back({"Your best", result_in_words(*best_)});
  page.notes = {"One board or two minutes, in the same maze for everyone."};
}

Replay DailyScreen::best_replay() const {
  return decode_replay(shell().progress().replay_of(*best_), display_name(best_->replay.filename()));
}

void DailyScreen::start(Launch launch) {
  launch.record = record_;
  start_game(shell(), std::move(launch));
}

std::vector<Item> DailyScreen::items() {
  std::vector<Item> items{{.row = {.label = "Play", .icon = "play"}, .choose = [this] { start(daily_launch(date_)); }}};
  if (best_) {
    items.push_back({.row = {.label = "Race your best", .icon = "player"},
                     .choose = [this] { start(race_launch(best_replay(), "your best")); }});
    items.push_back({.row = {.label = "Watch your best", .icon = "eye"},
                     .choose = [this] { shell().open<WatchScreen>(best_replay(), "Daily " + date_text(date_)); }});
    if (shell().host().share_link) items.push_back(challenge_item(shell(), [this] { return best_replay(); }));
  }
  const auto choose_day = [this](Date date) {
    follows_today_ = date == shell().host().today();
    turn_to(date);
  };
  items.push_back(
      {.row = {.label = "Calendar", .value = streak_ > 1 ? concat(streak_, " days in a row") : "", .icon = "calendar"},
       .choose = [this, choose_day] { shell().open<CalendarScreen>(date_, choose_day); }});
  return items;
}

}  // namespace wakka
