#include "app/shell.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {

Shell::Shell(Host host)
    : host_(std::move(host)),
      scores_(host_.folders, [this](const std::string& message) { warn(message); }),
      progress_(host_.folders, [this](const std::string& message) { warn(message); }),
      library_(host_.folders) {
  scores_.move_back_from_fallback();
  std::vector<std::string> trouble;
  settings_ = saved_settings_ = load_settings(host_.folders.settings(), trouble);
  for (const std::string& message : trouble) warn(message);
  set_volume();
}

void Shell::change_settings(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  muted_ = muted_ && settings_[Setting::volume] == before[Setting::volume];
  set_volume();
  try {
    save_settings(host_.folders.settings(), saved_settings_, settings_);
    saved_settings_ = settings_;
  } catch (const Error& error) {
    warn(error.what());
  }
}

void Shell::reload_settings() {
  if (settings_ != saved_settings_) return;
  const bool fullscreen = settings_.on(Setting::fullscreen);  // Each window has its own.
  std::vector<std::string> trouble;
  settings_ = saved_settings_ = load_settings(host_.folders.settings(), trouble);
  report_fullscreen(fullscreen);
  set_volume();
  for (const std::string& message : trouble) {
    if (std::ranges::count(warnings_, message) == 0) warn(message);
  }
}

void Shell::retry_failed_saves() {
  since_retry_ = {};
  if (progress_.retry()) notify("Your result is saved now");
  if (scores_.retry()) notify("Your score is saved now");
  if (settings_ == saved_settings_) return;
  try {
    save_settings(host_.folders.settings(), saved_settings_, settings_);
    saved_settings_ = settings_;
    notify("Your settings are saved now");
  } catch (const Error&) {
    // The player was told when it first failed.
  }
}

void Shell::save_everything() {
  for (const auto& [id, screen] : screens_) screen->save_now();
  retry_failed_saves();
}

void Shell::toggle_mute() {
  if (host_.ring_bell) {
    change_settings([](Settings& settings) { settings[Setting::bell] ^= 1; });
    notify(settings_.on(Setting::bell) ? "The bell rings for a death and an extra life" : "Bell off");
    return;
  }
  muted_ = !muted_;
  set_volume();
  notify(muted_ ? "Sound off" : "Sound on");
}

void Shell::ring_for(Events events) const {
  const bool is_wanted = host_.ring_bell && settings_.on(Setting::bell);
  if (is_wanted && events.has_any(Events(Event::caught, Event::extra_life))) host_.ring_bell();
}

void Shell::notify(const std::string& message) {
  toasts_.assign(1, printable(message.substr(0, message.find('\n'))));
  toast_shown_ = {};
  toast_is_news_ = true;
}

void Shell::drop_old_news() {
  if (toast_is_news_ && toast_shown_ > Micros{}) next_toast();
}

void Shell::on_change_of_screen() {
  mixer_.hush();
  drop_old_news();
}

void Shell::next_toast() {
  toasts_.pop_front();
  toast_shown_ = {};
  toast_is_news_ = false;
}

void Shell::warn(const std::string& message) {
  constexpr std::size_t most_toasts = 4;
  if (std::ranges::count(warnings_, message) == 0) warnings_.push_back(message);
  if (toasts_.size() < most_toasts && std::ranges::count(toasts_, printable(message)) == 0)
    toasts_.push_back(printable(message));
}

void Shell::push(std::unique_ptr<Screen> screen) {
  on_change_of_screen();
  screens_.emplace_back(++screens_opened_, std::move(screen));
  top()->resume();
}

void Shell::pop() {
  if (screens_.empty()) return;
  on_change_of_screen();
  closed_.push_back(std::move(screens_.back().second));
  screens_.pop_back();
  closed_.back()->leave();
}

void Shell::close() {
  pop();
  if (top() != nullptr) top()->resume();
}

void Shell::ask_to_quit() {
  if (!host_.can_quit) return;
  for (std::size_t depth = screens_.size(); depth-- > 0;) {
    if (!screens_[depth].second->may_quit()) return;
  }
  quit();
}

void Shell::quit() {
  while (!screens_.empty()) pop();
  retry_failed_saves();
  scores_.move_back_from_fallback();
}

void Shell::advance(Micros elapsed) {
  closed_.clear();
  time_ += elapsed;
  if (next_sound_) mixer_.play(*std::exchange(next_sound_, std::nullopt));
  since_retry_ += elapsed;
  if (since_retry_ > retry_time) retry_failed_saves();
  toast_shown_ = toasts_.empty() ? Micros{} : toast_shown_ + elapsed;
  const auto time_to_read = std::chrono::milliseconds(1200 + 45 * toast().size());
  if (toast_shown_ > time_to_read) next_toast();
  if (top() != nullptr) top()->advance(elapsed);
}

}  // namespace wakka
