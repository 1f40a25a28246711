#include "app/shell.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {

Shell::Shell(Host host)
    : host_(std::move(host)), scores_(host_.folders, [this](const std::string& message) { warn(message); }) {
  scores_.move_back_from_fallback();
  std::vector<std::string> trouble;
  settings_ = load_settings(host_.folders.settings(), trouble);
  for (const std::string& message : trouble) warn(message);
  mixer_.set_volume(settings_[Setting::volume]);
}

void Shell::change_settings(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  muted_ = muted_ && settings_[Setting::volume] == before[Setting::volume];
  mixer_.set_volume(muted_ ? 0 : settings_[Setting::volume]);
  try {
    save_settings(host_.folders.settings(), before, settings_);
  } catch (const Error& error) {
    warn(error.what());
  }
}

void Shell::toggle_mute() {
  muted_ = !muted_;
  mixer_.set_volume(muted_ ? 0 : settings_[Setting::volume]);
  notify(muted_ ? "Sound off" : "Sound on");
}

void Shell::notify(const std::string& message) {
  toasts_.assign(1, printable(message.substr(0, message.find('\n'))));
  toast_shown_ = {};
}

void Shell::warn(const std::string& message) {
  constexpr std::size_t most_toasts = 4;
  if (std::ranges::count(warnings_, message) == 0) warnings_.push_back(message);
  if (toasts_.size() < most_toasts && std::ranges::count(toasts_, printable(message)) == 0)
    toasts_.push_back(printable(message));
}

void Shell::push(std::unique_ptr<Screen> screen) {
  mixer_.hush();
  screens_.push_back(std::move(screen));
  top()->resume();
}

void Shell::pop() {
  if (screens_.empty()) return;
  mixer_.hush();
  closed_.push_back(std::move(screens_.back()));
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
    if (!screens_[depth]->may_quit()) return;
  }
  quit();
}

void Shell::quit() {
  while (!screens_.empty()) pop();
  scores_.move_back_from_fallback();
}

void Shell::advance(Micros elapsed) {
  closed_.clear();
  time_ += elapsed;
  toast_shown_ = toasts_.empty() ? Micros{} : toast_shown_ + elapsed;
  const auto time_to_read = std::chrono::milliseconds(1200 + 45 * toast().size());
  if (toast_shown_ > time_to_read) {
    toasts_.pop_front();
    toast_shown_ = {};
  }
  if (top() != nullptr) top()->advance(elapsed);
}

}  // namespace wakka
