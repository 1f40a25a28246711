#include "app/screens/play_screen.hpp"

#include <utility>

#include "app/screens/score_screens.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"

namespace wakka {

namespace {

std::string conditions_of(const Setup& setup, int speed_percent) {
  const Setup usual;
  std::vector<std::string> parts;
  if (setup.level != usual.level) parts.push_back(concat("from level ", setup.level));
  if (setup.lives != usual.lives) parts.push_back(concat("lives ", setup.lives));
  if (speed_percent < 100) parts.push_back(concat("speed ", speed_percent, '%'));
  for (const Option& option : game_named(setup.game).options) {
    if (option.ranking == Ranking::starred && setup[option] != option.default_value)
      parts.push_back(concat(option.key, ' ', option.to_text(setup[option])));
  }
  return join(parts, ", ");
}

}  // namespace

PlayScreen::PlayScreen(Shell& shell, const Launch& launch)
    : GameScreen(shell, Timeline(launch.new_game(shell.settings())), launch.record),
      table_(score_table_for(game().setup())) {
  scored_ = launch.unranked || launch.bot || !launch.pattern.empty();
  if (launch.bot) bot_ = make_bot(game(), *launch.bot);
  if (!launch.pattern.empty()) pattern_player_.emplace(launch.pattern);
  if (const std::vector<Score> best = shell.scores().top(table_); !best.empty()) high_score_ = best.front().points;
}

void PlayScreen::compose(Page& page) {
  GameScreen::compose(page);
  page.scene->board.high_score = high_score_;
  if (!bot_ && !pattern_player_) page.hints.insert(page.hints.begin(), {page.for_touch ? "swipe" : "arrows", "steer"});
  if (session().finished()) page.hints = {shell().hint(Action::confirm, "go on")};
}

bool PlayScreen::press(const Press& press) {
  if (!session().finished() || !(press.is(Action::confirm) || press.is(Action::back))) return GameScreen::press(press);
  quit_game();
  return true;
}

void PlayScreen::point(Pointing how, const Target& target) {
  if (!bot_ && !pattern_player_) GameScreen::point(how, target);
}

void PlayScreen::advance(Micros elapsed) {
  run(elapsed, shell().settings()[Setting::speed], [this] {
    if (pattern_player_) return pattern_player_->choose(game());
    return bot_ ? bot_->choose(game()) : steer();
  });
  slowest_percent_ = std::min(slowest_percent_, shell().settings()[Setting::speed]);
  if (game().status().over) keep_score();
  if (session().finished()) over_for_ += elapsed;
  if (over_for_ > std::chrono::milliseconds(2500)) quit_game();
}

std::optional<Score> PlayScreen::keep_score() {
  const Status status = game().status();
  if (std::exchange(scored_, true) || !shell().scores().qualifies(table_, status.score)) return score_;
  const Setup setup = game().setup();
  const std::string own_name = setup.random_mazes ? "Random mazes" : setup.mazes.front()->plan().name;
  score_ = {table_,       unique_stamp(), uses_own_mazes(setup) ? "" : own_name, "---",
            status.score, status.level,   conditions_of(setup, slowest_percent_)};
  const Timeline& timeline = session().timeline();
  shell().scores().save(*score_,
                        timeline.length() <= max_recorded_ticks ? encode_replay(setup, timeline.inputs()) : "");
  return score_;
}

void PlayScreen::quit_game() {
  if (const auto score = keep_score()) {
    shell().replace<InitialsScreen>(*score, session().scene());
  } else {
    shell().close();
  }
}

void PlayScreen::leave() {
  keep_score();
  GameScreen::leave();
}

}  // namespace wakka
