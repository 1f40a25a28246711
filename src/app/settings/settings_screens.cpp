#include <utility>

#include "app/common/backing_up.hpp"
#include "app/common/items.hpp"
#include "app/screen/menu_screen.hpp"
#include "app/settings/screens.hpp"
#include "core/error.hpp"
#include "games/game.hpp"
#include "ui/languages.hpp"

namespace wakka {
namespace {

/// As the screens' buttons have it, which is not always the word in the settings file.
std::string label_of(Action action, const Host& host) {
  if (action == Action::confirm) return tr("Choose");
  if (action == Action::exit) return tr("Quit");
  if (action == Action::mute && host.ring_bell) return tr("Bell");
  return capitalised(tr(action_names[static_cast<std::size_t>(action)]));
}

class SettingsScreen : public MenuScreen {
 public:
  SettingsScreen(Context& context, bool offers_languages)
      : MenuScreen(context, ""), offers_languages_(offers_languages) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::title].text = tr("SETTINGS");
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    if (offers_languages_ && host().has_unicode) items.push_back(language_item());
    for (std::size_t at = 0; at < setting_options.size(); ++at) {
      const auto setting = static_cast<Setting>(at);
      const bool needs_pixels = setting == Setting::scaling || setting == Setting::fullscreen;
      if ((needs_pixels && !host().has_pixels) || (setting == Setting::volume && !host().has_sound) ||
          (setting == Setting::bell && !host().ring_bell) || (setting == Setting::fullscreen && !host().has_fullscreen))
        continue;
      items.push_back(option_item(setting_options[at], settings()[setting], [this, setting](int value) {
        context().change_settings([&](Settings& settings) { settings[setting] = value; });
        if (setting == Setting::volume)
          context().mixer.play(SoundBank::named(all_games().front()->name), Events(Event::fruit_eaten));
      }));
      if (setting == Setting::volume && host().has_mute_switch) items.back().row.detail = advice_on_silence();
    }
    items.push_back({.row = {tr("Your name"), settings().name}, .choose = [this] {
                       ask_for_own_name(context(), settings().name,
                                        tr("Friends see it with your challenges, and in rooms online."));
                     }});
    items.push_back({.row = {.label = tr("Back up"),
                             .detail = tr("One zip file with all your scores, games, mazes and settings."),
                             .icon = "save"},
                     .choose = [this] { back_up(context()); }});
    items.push_back({.row = {.label = tr("Restore"),
                             .detail = tr("Adds what a backup holds. Nothing here is lost."),
                             .icon = "load"},
                     .choose = [this] { choose_a_backup(context()); }});
    items.push_back({.row = {tr("Keys and buttons")}, .choose = [this] { open(route::Keys{}); }});
    return items;
  }

 private:
  Item language_item() {
    const auto step_language = [this](int step) {
      const std::vector<const Language*> all = all_languages();
      const auto now = static_cast<int>(std::ranges::find(all, &language_in_use()) - all.begin());
      const Language* next = all[static_cast<std::size_t>(wrap(now + step, static_cast<int>(all.size())))];
      // To choose the system's language is to follow the system again.
      const std::string tag(next == &context().system_language() ? "" : next->tag);
      context().change_settings([&](Settings& settings) { settings.language = tag; });
      context().language_given = nullptr;
      context().follow_the_language();
    };
    return {.row = {tr("Language"), own_name_of(language_in_use())}, .adjust = step_language};
  }

  bool offers_languages_;
};

/// Rebinds keys and pad buttons.
class KeysScreen : public MenuScreen {
 public:
  explicit KeysScreen(Context& context) : MenuScreen(context, tr("KEYS")) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::notes] = {tr(
        "Choose an action, then press its new key or pad button. Your choice goes before any other use of that key.")};
    if (listening_for_) page[block::hints] = {{Command::back, tr("cancel"), "cross"}};
  }

  bool take_key(const Key& key) override {
    // The key that the hint names must cancel.
    if (!listening_for_ || settings().keys.action_of(key) == Action::back) return false;
    if (key.repeat || key.name.starts_with("wheel")) return true;
    const Action action = *std::exchange(listening_for_, std::nullopt);
    context().change_settings([&](Settings& settings) {
      if (settings.keys.rebind(action, key)) return;
      throw Error(tr("{0} is needed for {1}", key_label(key.name), label_of(*settings.keys.action_of(key), host())));
    });
    return true;
  }

  bool press(const Press& press) override {
    if (std::exchange(listening_for_, std::nullopt) && press.is(Command::back)) return true;
    return MenuScreen::press(press);
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const Action action : {Action::up, Action::down, Action::left, Action::right, Action::confirm, Action::back,
                                Action::pause, Action::exit, Action::mute, Action::fullscreen}) {
      if (action == Action::fullscreen && !host().has_fullscreen) continue;
      std::array<std::vector<std::string>, 2> names;  // Those of the keyboard, and of the pad.
      for (const std::string& name : settings().keys[action])
        names[Key{name}.is_on_pad() ? 1 : 0].push_back(key_label(name));
      std::string bound = listed(names[0]);
      if (!names[1].empty() && host().has_pixels) bound = tr("{0}; pad {1}", bound, listed(names[1]));
      items.push_back({.row = {label_of(action, host()), listening_for_ == action ? tr("press one...") : bound},
                       .choose = [this, action] { listening_for_ = action; }});
    }
    items.push_back({.row = {tr("Back to the usual keys")},
                     .choose = [this] { context().change_settings([](Settings& settings) { settings.keys = {}; }); }});
    return items;
  }

 private:
  std::optional<Action> listening_for_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Settings& route) {
  return std::make_unique<SettingsScreen>(context, route.offers_languages);
}

ScreenPtr screen_for(Context& context, const route::Keys& /*route*/) { return std::make_unique<KeysScreen>(context); }

}  // namespace wakka
