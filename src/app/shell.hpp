#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/input/held_presses.hpp"
#include "app/input/seating.hpp"
#include "app/library/library.hpp"
#include "app/screen.hpp"
#include "app/storage/folders.hpp"
#include "app/storage/progress.hpp"
#include "app/storage/scores.hpp"
#include "app/storage/settings.hpp"
#include "audio/mixer.hpp"
#include "platform/system.hpp"

namespace wakka {

class Shell;

/// What a front end can and cannot do.
struct Host {
  Folders folders;
  bool can_quit = true;
  bool has_pixels = true;
  bool has_sound = true;
  bool reports_releases = true;
  bool has_fullscreen = true;
  /// Hands the player a file, where the app's own folders are out of their reach.
  std::function<void(const std::string& name, const std::string& bytes)> download;
  /// Asks the player for a file, which comes back through `App::open`.
  std::function<void()> pick_file;
  /// Offers the player a link that ends in this fragment.
  std::function<void(const std::string& fragment)> share_link;
  std::function<void(const std::string& name, const std::string& bytes)> share_file;
  std::function<void(const std::string& text)> copy_text;
  std::function<std::string()> pasted_text;
  /// Where the clipboard cannot be read at once. Its text comes back through `App::paste`.
  std::function<void()> ask_for_paste;
  /// Comes before each write to the file of `Launch::record`.
  std::function<void(Shell&)> make_room_to_record;
  /// For where there is no other sound.
  std::function<void()> ring_bell;
  std::function<std::chrono::sys_days()> today = today_in_utc;
};

/// How often a save that has failed is tried again.
inline constexpr std::chrono::seconds retry_time{3};

/// What all screens share: the settings, the speaker, messages, and the stack of screens itself.
class Shell {
 public:
  explicit Shell(Host host);

  const Host& host() const { return host_; }
  Mixer& mixer() { return mixer_; }
  ScoreBook& scores() { return scores_; }
  Progress& progress() { return progress_; }
  Library& library() { return library_; }
  HeldPresses& held() { return held_; }
  Seating& seating() { return seating_; }

  const Settings& settings() const { return settings_; }
  /// Applies a change and saves it. If that fails it says so, and tries again every few seconds.
  void change_settings(const std::function<void(Settings&)>& change);
  /// Takes in what another running copy has changed.
  void reload_settings();
  /// The front end has gone into full screen or out of it, or could not. Nothing is saved.
  void report_fullscreen(bool on) {
    settings_[Setting::fullscreen] = saved_settings_[Setting::fullscreen] = on ? 1 : 0;
  }
  void toggle_mute();
  /// It is played on the next frame, so that a change of screen does not cut it off.
  void sound(MenuSound sound) { next_sound_ = sound; }

  /// Rings the host's bell, if it has one and the player wants it, for a death or an extra life.
  void ring_for(Events events) const;

  /// Shows a message for a few seconds.
  void notify(const std::string& message);
  /// The same for trouble, which is also kept for `warnings`.
  void warn(const std::string& message);
  /// Takes away a message that has been seen, unless it is of trouble. What the player does next may make it untrue.
  void drop_old_news();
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
  void save_everything();

  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().second.get(); }
  /// Later screens have higher ones.
  int top_id() const { return screens_.empty() ? 0 : screens_.back().first; }
  bool at_root() const { return screens_.size() <= 1; }
  Micros time() const { return time_; }
  void advance(Micros elapsed);

 private:
  void push(std::unique_ptr<Screen> screen);
  void pop();
  void on_change_of_screen();
  void next_toast();
  void set_volume() { mixer_.set_volume(muted_ ? 0 : settings_[Setting::volume]); }
  void retry_failed_saves();

  Host host_;
  Mixer mixer_;
  ScoreBook scores_;
  Progress progress_;
  Library library_;
  HeldPresses held_;
  Seating seating_;
  Settings settings_;
  Settings saved_settings_;
  std::optional<MenuSound> next_sound_;
  Micros since_retry_{};
  bool muted_ = false;
  std::deque<std::string> toasts_;
  Micros toast_shown_{};
  bool toast_is_news_ = false;
  Micros time_{};
  std::vector<std::string> warnings_;
  int screens_opened_ = 0;
  std::vector<std::pair<int, std::unique_ptr<Screen>>> screens_;
  /// A screen may close itself, so it must outlive the call in which it does.
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace wakka
