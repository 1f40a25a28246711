#include "app/screens/game_screen.hpp"

#include "app/library/entry_screen.hpp"
#include "app/screens/help_screen.hpp"
#include "app/screens/settings_screens.hpp"

namespace wakka {

GameScreen::GameScreen(Shell& shell, Launch launch, Timeline timeline, Label label, const Path& continued)
    : Screen(shell),
      launch_(std::move(launch)),
      session_(std::move(timeline), &shell.mixer()),
      log_(shell, game().info().name, std::move(label), launch_.record, continued),
      bots_(game(), launch_.lineup()),
      waiting_(lives_begin_with_a_move()) {}

void GameScreen::compose(Page& page) {
  Scene& scene = page.scene.emplace(session_.scene());
  steering_.mark_route(game(), scene);
  page.moving = true;
  if (const std::size_t length = game().series_length(); length > 0) {
    const std::size_t place = static_cast<std::size_t>(game().status().level - 1) % length;
    page.caption = concat(place + 1, " of ", length, ": ", first_characters(game().maze()->plan().name, longest_name));
  }
  if (launch_.bot && page.caption.empty()) page.caption = concat("The ", launch_.bot->name, " bot is playing");
  if (is_waiting() && !scene.interlude && !session_.in_show() && !game().status().over) {
    page.prompt = prompt_to_start(page.device);
  }
}

bool GameScreen::press(const Press& press) {
  if (press.direction()) {
    steer(press);
  } else if (press.is(Command::confirm)) {
    session_.skip_show();
    steering_.stop();
  } else if (press.is(Command::back) || press.is(Command::pause) || press.is(Command::exit)) {
    pause();  // The exit key lies among the steering keys, so it takes a second press.
  } else if (press.is(Command::leave)) {
    leave_game();
  } else {
    return false;
  }
  return true;
}

void GameScreen::point(Pointing how, const Target& target) {
  if (how == Pointing::press && target.tile && is_steered()) steering_.go_to(game(), *target.tile);
}

void GameScreen::resume() {
  steering_.forget_keys();
  for (const HeldPresses::Held& held : shell().held().all()) {
    if (held.press.direction()) steer(held.press);
  }
}

void GameScreen::pause() {
  std::vector<Item> items{{.row = {.label = "Go on", .icon = "play"}}};
  for (Item& item : pause_items()) items.push_back(std::move(item));
  const bool is_being_edited = launch_.unranked;
  if (!uses_own_mazes(game().setup()) && !is_being_edited) items.push_back(maze_keeping_item(shell(), game()));
  items.push_back({.row = {.label = "How to play", .icon = "help"},
                   .choose =
                       [this] {
                         game().versus() != nullptr ? shell().open<HelpScreen>("versus")
                                                    : shell().open<HelpScreen>(game().info());
                       },
                   .stays_open = true});
  items.push_back({.row = {.label = "Settings", .icon = "sliders"},
                   .choose = [this] { shell().open<SettingsScreen>(); },
                   .stays_open = true});
  items.push_back({.row = {.label = "Leave this game", .icon = "cross"}, .choose = [this] { leave_game(); }});
  log_.update(session_.timeline());
  Page page;
  compose(page);
  shell().open<Dialog>("PAUSED", std::move(items), page.scene,
                       Dialog::Words{.facts = {{"Seed", concat(game().seed())}}});
  shell().sound(MenuSound::back);
}

std::optional<Inputs> GameScreen::next_inputs() {
  if (launch_.bot) return bots_.choose(game());
  if (waiting_ && !steering_.has_a_wish()) return std::nullopt;
  waiting_ = false;
  return bots_.choose(game(), steering_.next(game(), shell().settings().on(Setting::turn_buffering)));
}

Events GameScreen::run(Micros elapsed, int speed_percent, const Session::Source& source,
                       const Session::AfterTick& after_tick) {
  if (is_waiting() && !session_.in_show() && !game().status().over) {
    // What was pressed in the fright of a death is no sign of being ready. Once the maze is back, a move counts at
    // once.
    if (session_.scene().interlude) {
      steering_.stop();
    } else {
      session_.settle();
    }
  }
  const Events events = session_.advance(elapsed, speed_percent, source, after_tick);
  shell().ring_for(events);
  if (events.has(Event::caught) || events.has(Event::level_cleared)) steering_.stop();
  if (events.has(Event::life_started) && lives_begin_with_a_move()) waiting_ = true;
  log_.advance(elapsed, session_.timeline());
  return events;
}

}  // namespace wakka
