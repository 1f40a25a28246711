#include "app/screens/watch_screen.hpp"

#include "app/learn/coach_screen.hpp"
#include "app/library/entry_screen.hpp"
#include "app/library/sharing.hpp"
#include "app/patterns/guide_marks.hpp"
#include "app/patterns/saving.hpp"
#include "app/screens/practice_screen.hpp"
#include "core/error.hpp"
#include "games/conditions.hpp"

namespace wakka {

WatchScreen::WatchScreen(Shell& shell, const Replay& replay, std::string_view name, Launch origin,
                         std::int64_t from_tick)
    : Screen(shell),
      session_(Timeline(Game(replay.setup), replay.inputs), &shell.mixer()),
      study_(shell, session_.game().info(), {}),
      entry_{.shelf = Shelf::replays, .name = std::string(name)},
      origin_(std::move(origin)) {
  if (!origin_.pattern.empty()) guide_.emplace(session_.game(), origin_.pattern);
  verify(replay, name);
  // Playing it through once lays down the copies that make every later seek quick.
  Micros length{};
  const Game& game = session_.game();
  while (!session_.timeline().at_end()) {
    length += game.duration();
    const int level = game.status().level;
    const bool is_between_rounds = game.contest() != nullptr && game.contest()->phase != Contest::Phase::play;
    if (session_.step(session_.timeline().upcoming()).has(Event::caught))
      moments_.push_back({game.tick(), true, game.versus() == nullptr ? reason_for_catch(game) : ""});
    if (game.status().level != level && !is_between_rounds) moments_.push_back({game.tick(), false});
  }
  tick_time_ = std::max(length / std::max<std::int64_t>(session_.timeline().length(), 1), Micros{1000});
  entry_.label.points = game.best_score();
  entry_.is_solo = game.is_solo();
  if (!date_of_daily(game.setup())) entry_.conditions = conditions_of(game.setup());
  session_.seek(from_tick);
  if (!replay.finished) shell.notify("This recording stops before the end of its game");
}

WatchScreen::WatchScreen(Shell& shell, const Entry& entry)
    : WatchScreen(shell, decode_replay(entry.read(), display_name(entry.file.filename())),
                  display_name(entry.file.filename())) {
  const std::optional<std::int64_t> points = entry_.label.points;
  entry_ = entry;
  entry_.label.points = points;
}

void WatchScreen::compose(Page& page) {
  const Game& game = session_.game();
  const std::int64_t length = session_.timeline().length();
  const auto time_at = [&](std::int64_t tick) { return clock_time(tick * tick_time_ / std::chrono::seconds(1)); };
  const std::string running = paused_ ? "PAUSED" : speed_.text();
  page.scene = session_.scene();
  page.caption = as_label(entry_.conditions);
  page.moving = !paused_ && !session_.timeline().at_end();
  page.status = concat(time_at(game.tick()), '/', time_at(length), ", tick ", game.tick(), ", ",
                       session_.timeline().at_end() ? "END" : running);
  page.progress_permille = static_cast<int>(game.tick() * 1000 / std::max<std::int64_t>(length, 1));
  page.hints = {{Command::left, "-5s", "rewind"},
                {Command::right, "+5s", "forward"},
                {Command::confirm, page.moving ? "pause" : "play", page.moving ? "pause" : "play"},
                {Command::step_forward, "step", "step"},
                {Command::slower, "slower", "minus"},
                {Command::faster, "faster", "plus"},
                {Command::take_over, "take over", "stick"},
                {Command::previous, "last event", "left"},
                {Command::next, "next event", "right"}};
  if (!page.for_touch()) page.hints.push_back({Command::coach, "coach"});
  if (!game.is_solo()) {
    std::erase_if(page.hints, [](const Button& hint) {
      return hint.command == Command::take_over || hint.command == Command::coach;
    });
  }
  for (const auto& [tick, is_a_death, words] : moments_) {
    const BarMark mark{static_cast<int>(tick * 1000 / length), is_a_death};
    if (page.bar_marks.empty() || page.bar_marks.back() != mark) page.bar_marks.push_back(mark);
    if (is_a_death && game.tick() >= tick && game.tick() < tick + ticks_in(4))
      page.panel = {{.readout = {.label = words}, .wraps = true}};
  }
  if (guide_) {
    guide_->follow(session_.timeline());
    mark_guide(*page.scene, *guide_, false);
  }
  study_.compose(game, page);
  page.hints.push_back({Command::more, "more", "more"});
  page.hints.push_back(shell().at_root() ? Button{Command::exit, "quit", "cross"}
                                         : Button{Command::back, "back", "back"});
}

bool WatchScreen::press(const Press& press) {
  const std::int64_t now = session_.game().tick();
  if (const auto way = press.direction()) {
    const std::int64_t stride = ticks_in(is_horizontal(*way) ? 5 : 60);
    seek(*way == Direction::right || *way == Direction::up ? now + stride : now - stride);
  } else if (press.is(Command::confirm) || press.is(Command::pause)) {
    paused_ = !paused_ && !session_.timeline().at_end();
    seek(session_.timeline().at_end() ? 0 : now);
  } else if (press.is(Command::step_back) || press.is(Command::step_forward)) {
    paused_ = true;
    seek(press.is(Command::step_back) ? now - 1 : now + 1);
  } else if (press.is(Command::to_start) || press.is(Command::to_end)) {
    seek(press.is(Command::to_start) ? 0 : session_.timeline().length());
  } else if (press.is(Command::take_over)) {
    take_over();
  } else if (press.is(Command::previous) || press.is(Command::next)) {
    jump(press.is(Command::next));
  } else if (press.is(Command::coach)) {
    paused_ = true;
    shell().open<CoachScreen>(session_.timeline(), now);
  } else if (press.is(Command::more)) {
    offer_more();
  } else {
    return speed_.press(press) || study_.press(press, session_.scene());
  }
  return true;
}

void WatchScreen::point(Pointing how, const Target& target) {
  if (target.tile && how == Pointing::press) study_.choose_ghost_at(*target.tile, session_.scene());
  if (target.permille && (how == Pointing::press || how == Pointing::drag))
    seek(session_.timeline().length() * *target.permille / 1000);
}

void WatchScreen::seek(std::int64_t tick) {
  shell().mixer().hush();
  session_.seek(tick);
}

void WatchScreen::jump(bool forward) {
  // Going back passes over a mark that playing has only just left behind.
  const std::int64_t now = session_.game().tick() - (forward || paused_ ? 0 : ticks_in(1));
  const auto landing = [this](const Moment& moment) {
    return std::max<std::int64_t>(moment.tick - (moment.is_a_death ? ticks_in(2) : 0), 1);
  };
  const Moment* found = nullptr;
  for (const Moment& moment : moments_) {
    if (forward ? found == nullptr && landing(moment) > now : landing(moment) < now) found = &moment;
  }
  if (found == nullptr && forward) throw Error("There is no later death or level");
  seek(found == nullptr ? 0 : landing(*found));
}

void WatchScreen::advance(Micros elapsed) {
  const Timeline& timeline = session_.timeline();
  if (paused_) shell().mixer().hush();
  if (!paused_)
    session_.advance(elapsed, speed_.percent(), [&]() -> std::optional<Inputs> {
      if (timeline.at_end()) return std::nullopt;
      return timeline.upcoming();
    });
  study_.observe(session_.game());
  if (guide_) guide_->work();
}

/// Lives never change how a game goes before it is over, so the same inputs lead here with endless ones.
void WatchScreen::take_over() {
  const Game& game = session_.game();
  if (game.status().over) throw Error("The game is over here; go back a little first");
  paused_ = true;
  Setup setup = game.setup();
  setup.endless_lives = true;
  Timeline timeline(Game(setup), solo_sticks(setup, session_.timeline().inputs(), "Taking over"));
  timeline.seek(game.tick());
  timeline.forget_future();
  Launch launch = origin_;
  launch.practice = launch.takes_over = true;
  shell().open<PracticeScreen>(launch, std::move(timeline));
}

void WatchScreen::offer_more() {
  if (!entry_.is_stored() && entry_.bytes.empty())
    entry_.bytes = encode_replay(session_.game().setup(), session_.timeline().inputs());
  std::vector<Item> items;
  if (entry_.is_solo)
    items = {{.row = {.label = "Ask the coach", .icon = "help"}, .choose = [this] { press({Command::coach}); }},
             {.row = {.label = "Race it", .icon = "player"}, .choose = [this] {
                paused_ = true;
                start_game(shell(), race_launch({session_.game().setup(), session_.timeline().inputs()}));
              }}};
  if (entry_.home == Entry::Home::recent || entry_.home == Entry::Home::outside)
    items.push_back({.row = {.label = "Keep this one", .icon = "star"},
                     .choose = [this] { entry_ = keep_in_library(shell(), entry_); }});
  for (Item& item : sharing_items(shell(), [this] { return entry_; })) items.push_back(std::move(item));
  if (!uses_own_mazes(session_.game().setup())) items.push_back(maze_keeping_item(shell(), session_.game()));
  if (entry_.is_solo) {
    items.push_back({.row = {.label = "Save this board as a pattern", .icon = "maze"},
                     .choose = [this] { save_board_as_pattern(shell(), session_.timeline()); }});
    items.push_back({.row = {.label = "Take over from here", .icon = "stick"}, .choose = [this] { take_over(); }});
  }
  Dialog::Words words{.facts = {{"Name", entry_.name}, {"Seed", concat(session_.game().seed())}}};
  if (!entry_.conditions.empty()) words.notes = {as_label(entry_.conditions) + '.'};
  shell().open<Dialog>("THIS REPLAY", std::move(items), session_.scene(), std::move(words));
}

}  // namespace wakka
