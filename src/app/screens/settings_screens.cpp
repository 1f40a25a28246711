#include "app/screens/settings_screens.hpp"

#include <utility>

#include "core/error.hpp"
#include "games/game.hpp"

namespace wakka {

std::vector<Item> SettingsScreen::items() {
  const Host& host = shell().host();
  std::vector<Item> items;
  for (std::size_t at = 0; at < setting_options.size(); ++at) {
    const auto setting = static_cast<Setting>(at);
    const bool needs_pixels = setting == Setting::scaling || setting == Setting::fullscreen;
    if ((needs_pixels && !host.has_pixels) || (setting == Setting::volume && !host.has_sound)) continue;
    items.push_back(option_item(setting_options[at], shell().settings()[setting], [this, setting](int value) {
      shell().change_settings([&](Settings& settings) { settings[setting] = value; });
      if (setting == Setting::volume)
        shell().mixer().play(SoundBank::named(all_games().front()->name), Events(Event::fruit_eaten));
    }));
  }
  items.push_back(
      {.row = {"Keys and buttons..."}, .choose = [this] { shell().open<KeysScreen>(); }, .note = "Choose your own."});
  return items;
}

std::vector<Item> KeysScreen::items() {
  std::vector<Item> items;
  for (const Action action : {Action::up, Action::down, Action::left, Action::right, Action::confirm, Action::back,
                              Action::pause, Action::exit, Action::mute, Action::fullscreen}) {
    std::vector<std::string> names = shell().settings().keys[action];
    std::ranges::transform(names, names.begin(), key_label);
    items.push_back({.row = {as_label(action_names[static_cast<std::size_t>(action)]),
                             listening_for_ == action ? "press one..." : join(names, " ")},
                     .choose = [this, action] { listening_for_ = action; },
                     .note = listening_for_ ? "Press a key or a pad button."
                                            : "Choose an action, then press its new key or button."});
  }
  items.push_back({.row = {"Back to the usual keys"},
                   .choose = [this] { shell().change_settings([](Settings& settings) { settings.keys = {}; }); }});
  return items;
}

void KeysScreen::compose(Page& page) {
  MenuScreen::compose(page);
  if (listening_for_) page.hints = {{"escape", "cancel"}};
}

bool KeysScreen::press(const Press& press) {
  if (!listening_for_) return MenuScreen::press(press);
  if (press.key.repeat || press.key.name.starts_with("wheel")) return true;
  const Action action = *std::exchange(listening_for_, std::nullopt);
  if (press.key.name == "escape") return true;
  shell().change_settings([&](Settings& settings) {
    if (!settings.keys.rebind(action, press.key))
      throw Error(key_label(press.key.name), " is needed for another action");
  });
  return true;
}

}  // namespace wakka
