#include "app/screens/play_screen.hpp"

#include <utility>

#include "core/text.hpp"
#include "games/conditions.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

std::string conditions_of_score(const Setup& setup, int speed_percent) {
  std::string conditions = conditions_within_top_ten(setup);
  if (speed_percent >= 100) return conditions;
  return concat(conditions, conditions.empty() ? "" : ", ", "speed ", speed_percent, '%');
}

Label label_for(const Shell& shell, const Launch& launch, const Path& continued) {
  Label label = continued.empty() ? Label{.kind = launch.kind()} : read_label(shell.host().folders, continued);
  label.unfinished = label.kind == GameKind::real || label.kind == GameKind::versus;
  label.ghost_bot = launch.ghost_bot;
  if (label.kind == GameKind::real && label.score_id.empty() && label.ghost_bot.empty())
    label.score_id = unique_stamp();
  if (label.kind != GameKind::versus) return label;
  std::vector<std::string_view> names;
  names.reserve(launch.strengths.size());
  for (const Strength* strength : launch.strengths) names.push_back(strength->name);
  label.strengths = join(names, ",");
  return label;
}

}  // namespace

PlayScreen::PlayScreen(Shell& shell, const Launch& launch, Timeline timeline, const Path& continued)
    : GameScreen(shell, launch, std::move(timeline), label_for(shell, launch, continued), continued),
      table_(score_table_for(game().setup())) {
  if (launch.rival) race_.emplace(launch.rival);
  if (!launch.pattern.empty()) pattern_player_.emplace(launch.pattern);
  for (const Score& score : shell.scores().top(table_)) {
    if (score.id != log().label().score_id) high_score_ = std::max(high_score_, score.points);
  }
  if (!continued.empty() && game().versus() == nullptr) wait_for_player();
}

void PlayScreen::compose(Page& page) {
  GameScreen::compose(page);
  page.scene->board.high_score = high_score_;
  if (race_) {
    race_->mark(*page.scene, session().shown_for());
    page.caption = race_->standing(game().status().score);
  }
  page.hints = {{Command::back, "pause", "pause"}};
  if (page.for_touch()) {
    if (session().in_opening() && is_steered() && !is_waiting()) page.prompt = "Swipe to steer";
    if (asks_to_restart()) page.prompt = "Tap to play again";
    if (has_finished()) page.hints = {{Command::back, "summary", "cup"}};
    return;
  }
  if (is_steered()) page.hints.insert(page.hints.begin(), {Command::steer, "steer"});
  if (shell().host().has_sound) page.hints.push_back({Command::mute, "mute"});
  if (game().info().momentum == Momentum::stands_still && !shell().host().reports_releases)
    page.hints.push_back({Command::confirm, "stand"});
  if (has_finished()) page.hints = {{asks_to_restart() ? Command::back : Command::confirm, "summary"}};
}

bool PlayScreen::has_finished() { return game().status().over ? session().finished() : is_over(); }

bool PlayScreen::asks_to_restart() {
  return has_finished() && game().carried_seed() && is_steered() && game().contest() == nullptr;
}

bool PlayScreen::take_key(const Key& key) {
  // The listing takes any key. Those that give a command come through `press`.
  const std::optional<Press> press = press_for(key, keymap(), shell().settings().keys);
  if (!asks_to_restart() || key.repeat || press) return false;
  restart();
  return true;
}

bool PlayScreen::press(const Press& press) {
  if (!has_finished()) return GameScreen::press(press);
  const bool goes_on = press.is(Command::confirm) || press.is(Command::pause);
  if (asks_to_restart() && (goes_on || press.direction())) {
    const bool is_a_swipe = press.direction() && press.source.empty();
    if (!press.repeat && !is_a_swipe) restart();
  } else if (goes_on || press.is(Command::back) || press.is(Command::leave)) {
    sum_up();
  } else {
    return false;
  }
  return true;
}

void PlayScreen::point(Pointing how, const Target& target) {
  const bool is_in_a_show = session().in_show() && !session().in_opening();
  if (how == Pointing::press && (has_finished() || is_in_a_show)) {
    press({Command::confirm});
  } else {
    GameScreen::point(how, target);
  }
}

void PlayScreen::advance(Micros elapsed) {
  const int speed = shell().settings()[Setting::speed];
  const int level = game().status().level;
  const auto round = [this] { return game().contest() == nullptr ? 0 : game().contest()->round; };
  const int round_before = round();
  run(elapsed, speed, [this]() -> std::optional<Inputs> {
    if (is_over()) return std::nullopt;
    if (pattern_player_) return pattern_player_->choose(game());
    return next_inputs();
  });
  if (race_) race_->follow(game());
  log().label().slowest_speed = std::min(log().label().slowest_speed, speed);
  if (const auto intermission_after = game().info().intermission_after;
      intermission_after != nullptr && game().status().level != level && round() == round_before)
    session().play_show(intermission_after(level));
  if (is_over()) keep_score();
  if (has_finished() && !asks_to_restart()) over_for_ += elapsed;
  if (over_for_ > std::chrono::milliseconds(1800)) sum_up();
}

bool PlayScreen::needs_scoring() {
  return !log().label().score_id.empty() && std::exchange(scored_at_, game().tick()) != game().tick();
}

void PlayScreen::keep_score() {
  if (needs_scoring()) score_ = enter_score(session().timeline(), log().label().score_id, shell().settings().initials);
}

std::optional<Score> PlayScreen::enter_score(const Timeline& timeline, std::string& id, const std::string& initials) {
  const Status status = timeline.game().status();
  const std::vector<Score> top = shell().scores().top(table_);
  auto earlier = std::ranges::find(top, id, &Score::id);
  // Another running copy, or a newer release, may have gone further with this game.
  if ((earlier != top.end() && earlier->points > status.score) || shell().scores().is_too_new(table_, id)) {
    id = unique_stamp();
    earlier = top.end();
  }
  if (earlier == top.end() && !shell().scores().qualifies(table_, status.score)) return std::nullopt;
  const Setup setup = timeline.game().setup();
  const bool is_signed = earlier != top.end() && earlier->initials != no_initials;
  Score score{table_,
              id,
              uses_own_mazes(setup) ? "" : setup.maze_name(),
              is_signed ? earlier->initials : initials,
              status.score,
              status.level,
              conditions_of_score(setup, log().label().slowest_speed)};
  shell().scores().save(score, timeline.length() <= max_recorded_ticks ? encode_replay(setup, timeline.inputs()) : "");
  return score;
}

std::vector<Item> PlayScreen::pause_items() {
  return {{.row = {.label = "Restart", .icon = "undo"}, .choose = [this] { restart(); }}};
}

void PlayScreen::restart() {
  Launch next = launch();
  if (game().status().over && !next.seed_given) next.first_seed = game().carried_seed();
  log().label().unfinished = false;
  shell().close();
  start_game(shell(), next);
}

SummaryScreen::Ending PlayScreen::ending() {
  Scene scene = session().scene();
  scene.board.high_score = high_score_;
  SummaryScreen::Ending ending{launch(), session().timeline(), std::move(scene), high_score_, score_, log().file()};
  if (race_) {
    ending.title = race_->headline(game().status().score);
    ending.words.notes = {race_->verdict()};
  }
  return ending;
}

void PlayScreen::sum_up() {
  keep_score();
  shell().replace<SummaryScreen>(ending());
}

void PlayScreen::leave_game() {
  if (is_over()) {
    sum_up();
    return;
  }
  shell().close();
  if (log().label().unfinished && log().is_saved() && game().tick() > 0)
    shell().notify("The game is saved. You can continue it later");
}

void PlayScreen::lose_focus() {
  if (!has_finished()) pause();
}

void PlayScreen::save_now() {
  keep_score();
  GameScreen::save_now();
}

void PlayScreen::leave() {
  keep_score();
  GameScreen::leave();
}

}  // namespace wakka
