#include "app/screens/game_screen.hpp"

#include "app/screens/settings_screens.hpp"

namespace wakka {

void GameScreen::compose(Page& page) {
  Scene& scene = page.scene.emplace(session_.scene());
  steering_.mark_route(game(), scene);
  page.hints = {shell().hint(Action::back, "pause")};
  if (game().info().momentum == Momentum::stands_still && !shell().host().reports_releases)
    page.hints.push_back({"space", "stand"});
  if (shell().host().has_sound) page.hints.push_back(shell().hint(Action::mute, "sound"));
}

bool GameScreen::press(const Press& press) {
  if (const auto way = press.direction()) {
    steering_.press(press.key, *way);
  } else if (press.is(Action::confirm)) {
    if (session_.in_opening()) shell().mixer().hush();
    session_.skip_opening();
    steering_.stop();
  } else if (press.is(Action::back) || press.is(Action::pause) || press.is(Action::exit)) {
    pause();  // The exit key lies among the steering keys, so it takes a second press.
  } else {
    return false;
  }
  return true;
}

void GameScreen::point(Pointing how, const Target& target) {
  if (how == Pointing::press && target.tile) steering_.go_to(game(), *target.tile);
}

void GameScreen::pause() {
  steering_.forget_keys();  // Their releases will go to the menu.
  std::vector<Item> items{{.row = {"Go on"}}};
  for (Item& item : pause_items()) items.push_back(std::move(item));
  items.push_back({.row = {"Settings"}, .choose = [this] {
                     pause();
                     shell().open<SettingsScreen>();
                   }});
  items.push_back({.row = {"Leave this game"}, .choose = [this] { quit_game(); }});
  log_.update(session_.timeline());
  Page page;
  compose(page);
  shell().open<Dialog>("PAUSED", std::move(items), page.scene);
}

Events GameScreen::run(Micros elapsed, int speed_percent, const Session::Source& source) {
  const Events events = session_.advance(elapsed, speed_percent, source);
  if (events.has(Event::caught) || events.has(Event::level_cleared)) steering_.stop();
  log_.advance(elapsed, session_.timeline());
  return events;
}

}  // namespace wakka
