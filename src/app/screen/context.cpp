#include "app/screen/context.hpp"

#include <utility>

#include "core/message.hpp"
#include "ui/languages.hpp"
#include "ui/page/confetti.hpp"

namespace wakka {

Context::Context(Host front_end, Navigation& screens)
    : host(std::move(front_end)),
      navigation(screens),
      store(host.folders, [this](const Notice& notice) { tell(notice); }),
      settings_(host.folders.settings(), store.saves) {
  follow_the_language();
  store.scores.move_back_from_fallback();
  sort_older_games(host.folders);
  adjust_mixer();
}

void Context::change_settings(const std::function<void(Settings&)>& change) {
  const int volume = settings()[Setting::volume];
  settings_.change(change);
  muted_ = muted_ && settings()[Setting::volume] == volume;
  adjust_mixer();
}

void Context::reload_settings() {
  const bool fullscreen = settings().on(Setting::fullscreen);  // Each window has its own.
  settings_.reload();
  report_fullscreen(fullscreen);
  adjust_mixer();
}

void Context::follow_the_language() const {
  const Language* chosen = language_given != nullptr ? language_given : language_for(settings().language);
  if (host.has_unicode) use_language(chosen != nullptr ? *chosen : system_language());
}

const Language& Context::system_language() const {
  for (const std::string& tag : host.languages) {
    if (const Language* known = language_for(tag)) return *known;
  }
  return english;
}

void Context::adjust_mixer() {
  mixer.set_volume(muted_ ? 0 : settings()[Setting::volume]);
  mixer.favour_cues(settings().on(Setting::by_ear));
}

void Context::toggle_mute() {
  if (host.ring_bell) {
    change_settings([](Settings& settings) { settings[Setting::bell] ^= 1; });
    notify(settings().on(Setting::bell) ? tr("The bell rings for a death and an extra life") : tr("Bell off"));
    return;
  }
  muted_ = !muted_;
  adjust_mixer();
  notify(muted_ ? tr("Sound off") : tr("Sound on"));
}

void Context::vibrate(int milliseconds) const {
  if (host.vibrate && !is_calm()) host.vibrate(device, milliseconds);
}

void Context::ring_for(Events events) const {
  if (host.ring_bell && settings().on(Setting::bell) && events.has_any(Events(Event::caught, Event::extra_life)))
    host.ring_bell();
}

void Context::vibrate_for(Events events) const {
  if (events.has(Event::caught)) vibrate(250);
  if (ghosts_eaten_in(events) > 0) vibrate(40);
}

void Context::cheer() { sound(is_calm() ? MenuSound::win : MenuSound::fanfare); }

void Context::celebrate(Page& page, Micros since) const {
  if (!is_calm() && since < confetti_time) page.confetti = since;
}

void Context::notify_when_saved(const std::string& news, const Path& place) {
  store.saves.when_saved(place, [this, news] { notify(news); });
}

void Context::tell_once(std::string_view name, const std::string& advice) {
  const Path told = host.folders.data / name;
  if (file_exists(told)) return;
  toasts.warn(advice);
  save_file(told, "The player has been told this.\n");
}

void Context::tell(const Notice& notice) {
  if (notice.detail.empty()) {
    notify(notice.words);
    return;
  }
  if (std::ranges::count(warnings_, notice.detail) == 0) warnings_.push_back(notice.detail);
  if (notice.words.empty()) return;
  toasts.warn(notice.words);
  owes_a_backup_offer = owes_a_backup_offer || notice.lacks_room;
}

void Context::make_room_to_record() {
  if (const std::string news = host.make_room_to_record ? host.make_room_to_record() : ""; !news.empty()) warn(news);
}

void Context::advance(Micros elapsed) {
  mixer.let_ghosts_rise(!is_calm());
  if (next_sound_) mixer.play(*std::exchange(next_sound_, std::nullopt));
  store.saves.advance(elapsed);
  toasts.advance(elapsed);
}

}  // namespace wakka
