#include "app/app.hpp"

#include "app/play/launch.hpp"
#include "core/error.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {

template <class Work>
void App::on_top(Work work) {
  try {
    if (Screen* screen = shell_.top()) work(*screen);
  } catch (const Error& error) {
    shell_.notify(error.what());
  }
}

void App::press(const Key& key) {
  const Press press{key, shell_.settings().keys.action_of(key)};
  if (key.repeat && press.action && !press.direction()) return;
  on_top([&](Screen& screen) {
    if (!screen.press(press)) handle_everywhere(press);
  });
}

void App::handle_everywhere(const Press& press) {
  if (press.is(Action::back) && !shell_.at_root()) shell_.close();
  if (press.is(Action::exit)) shell_.ask_to_quit();
  if (press.is(Action::mute)) shell_.toggle_mute();
  if (press.is(Action::fullscreen))
    shell_.change_settings([](Settings& settings) { settings[Setting::fullscreen] ^= 1; });
}

void App::release(const Key& key) {
  on_top([&](Screen& screen) { screen.release(key); });
}

void App::point(Pointing how, const Target& target) {
  if (how == Pointing::press && !target.key.empty()) {
    const bool by_place = target.key.size() == 2 && target.key.front() == '@';
    press({.name = target.key, .position = by_place ? target.key.back() : '\0', .latches = true});
  } else {
    on_top([&](Screen& screen) { screen.point(how, target); });
  }
}

void App::lose_focus() {
  on_top([](Screen& screen) { screen.lose_focus(); });
}

void App::open(const Path& file, const std::optional<std::string>& bytes) {
  lose_focus();
  on_top([&](Screen& /*screen*/) { open_file(shell_, file, bytes ? *bytes : read_file(file, replay_limit)); });
}

void App::advance(Micros elapsed) {
  constexpr Micros longest_frame{70'000};
  on_top([&](Screen& /*screen*/) {
    shell_.advance(elapsed > longest_frame ? sixtieth_of_a_second : std::max(elapsed, Micros{}));
  });
}

Page App::page(bool for_touch) {
  const Settings& settings = shell_.settings();
  Page page{.toast = shell_.toast(),
            .accessibility = {settings.on(Setting::colour_blind), settings.on(Setting::reduced_flashing)},
            .time = shell_.time()};
  page.for_touch = for_touch;
  if (running()) shell_.top()->compose(page);
  return page;
}

}  // namespace wakka
