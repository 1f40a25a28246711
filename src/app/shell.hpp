#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/screen.hpp"
#include "app/storage/folders.hpp"
#include "app/storage/scores.hpp"
#include "app/storage/settings.hpp"
#include "audio/mixer.hpp"

namespace wakka {

/// What a front end can and cannot do.
struct Host {
  Folders folders;
  bool can_quit = true;
  bool has_pixels = true;
  bool has_sound = true;
  bool reports_releases = true;
  /// Hands the player a file, where the app's own folders are out of their reach.
  std::function<void(const std::string& name, const std::string& bytes)> download;
  /// Asks the player for a file, which comes back through `App::open`.
  std::function<void()> pick_file;
  /// Offers the player a link that ends in this fragment.
  std::function<void(const std::string& fragment)> share_link;
};

/// What all screens share: the settings, the speaker, messages, and the stack of screens itself.
class Shell {
 public:
  explicit Shell(Host host);

  const Host& host() const { return host_; }
  Mixer& mixer() { return mixer_; }
  ScoreBook& scores() { return scores_; }
  const Settings& settings() const { return settings_; }
  /// Applies a change and saves it.
  void change_settings(const std::function<void(Settings&)>& change);
  void toggle_mute();
  Hint hint(Action action, std::string label) const { return {settings_.keys.first(action), std::move(label)}; }

  /// Shows a message for a few seconds.
  void notify(const std::string& message);
  /// The same for trouble, which is also kept for `warnings`.
  void warn(const std::string& message);
  const std::vector<std::string>& warnings() const { return warnings_; }
  std::string toast() const { return toasts_.empty() ? "" : toasts_.front(); }

  template <class SomeScreen, class... Arguments>
  void open(Arguments&&... arguments) {
    push(std::make_unique<SomeScreen>(*this, std::forward<Arguments>(arguments)...));
  }
  /// Takes the place of the top screen.
  template <class SomeScreen, class... Arguments>
  void replace(Arguments&&... arguments) {
    auto screen = std::make_unique<SomeScreen>(*this, std::forward<Arguments>(arguments)...);
    pop();
    push(std::move(screen));
  }
  void close();
  /// Ends the program, unless a screen has a question first.
  void ask_to_quit();
  void quit();

  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  bool at_root() const { return screens_.size() <= 1; }
  Micros time() const { return time_; }
  void advance(Micros elapsed);

 private:
  void push(std::unique_ptr<Screen> screen);
  void pop();

  Host host_;
  Mixer mixer_;
  ScoreBook scores_;
  Settings settings_;
  bool muted_ = false;
  std::deque<std::string> toasts_;
  Micros toast_shown_{};
  Micros time_{};
  std::vector<std::string> warnings_;
  std::vector<std::unique_ptr<Screen>> screens_;
  /// A screen may close itself, so it must outlive the call in which it does.
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace wakka
