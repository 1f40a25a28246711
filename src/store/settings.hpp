#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "games/shared/setup.hpp"
#include "platform/files.hpp"
#include "store/scores.hpp"
#include "ui/input/keys.hpp"

namespace wakka {

inline constexpr std::array<std::string_view, 2> scaling_names{"crisp", "fit"};
inline constexpr std::array<std::string_view, 3> by_ear_names{"off", "on", "sounds"};
inline constexpr std::array<std::string_view, 4> one_switch_names{"off", "slow", "medium", "fast"};

/// In the order of `setting_options`.
enum class Setting : std::uint8_t {
  turn_buffering,
  speed,
  volume,
  scaling,
  fullscreen,
  colour_blind,
  reduced_flashing,
  bell,
  wait_at_junctions,
  by_ear,
  one_switch,
  timer,
};

inline constexpr std::array<Option, 12> setting_options{{
    {"turn_buffering", msgid("A turn that you press early still counts. Off, you must hold it, as in the arcade."), 1,
     0, 1, false_and_true},
    {"speed", msgid("How fast games run, in percent. The daily game is always at 100."), 100, 30, 200},
    {"volume", msgid("How loud it is, in percent."), 70, 0, 100},
    {"scaling", msgid("Crisp keeps all pixels one size. Fit fills the window."), 1, 0, 1, scaling_names},
    {"fullscreen", msgid("Use the whole screen."), 0, 0, 1, false_and_true},
    {"colour_blind", msgid("Colours that stay apart, and a different shape for each ghost."), 0, 0, 1, false_and_true},
    {"reduced_flashing", msgid("Nothing blinks, and menus stand still. Ghosts turn pale when fright is ending."), 0, 0,
     1, false_and_true},
    {"bell", msgid("The terminal's bell rings for a death and for an extra life."), 0, 0, 1, false_and_true},
    {"wait_at_junctions",
     msgid("The game waits at every choice, and when a ghost is near, until you press a way. Its score is marked."), 0,
     0, 1, false_and_true},
    {"by_ear",
     msgid("With \"on\", the game waits, and tells a screen reader what lies each way. With \"sounds\", you only hear "
           "where ghosts and openings are."),
     0, 0, 2, by_ear_names},
    {"one_switch",
     msgid("Choices light up in turn, and Enter, Space or any tap takes the lit one. To turn it on with one key, hold "
           "that on the first screen."),
     0, 0, 3, one_switch_names},
    {"timer", msgid("Shows the time on each level as you play, against your best."), 0, 0, 1, false_and_true},
}};

struct Settings {
  std::array<int, setting_options.size()> values = [] {
    std::array<int, setting_options.size()> fallbacks{};
    for (std::size_t at = 0; at < fallbacks.size(); ++at) fallbacks[at] = setting_options[at].default_value;
    return fallbacks;
  }();
  std::string initials{no_initials};  ///< Those last given for a score.
  std::string language;               ///< Its tag. Empty for the system's.
  std::string name;                   ///< For challenges, and for rooms online.
  std::string server;                 ///< The address of the one on which rooms are made.
  Bindings keys;
  /// Each game's own options, by game and key.
  std::map<std::string, decltype(Setup::options), std::less<>> games;

  int& operator[](Setting setting) { return values[static_cast<std::size_t>(setting)]; }
  int operator[](Setting setting) const { return values[static_cast<std::size_t>(setting)]; }
  bool on(Setting setting) const { return (*this)[setting] != 0; }
  /// The other aids need it too.
  bool waits_at_junctions() const { return on(Setting::wait_at_junctions) || is_narrated() || on(Setting::one_switch); }
  bool is_narrated() const { return (*this)[Setting::by_ear] == 1; }
  bool operator==(const Settings&) const = default;
};

/// The settings in a TOML file, or the defaults if there is none. A line with a mistake is skipped, and
/// named in `warnings`. A file that is not TOML at all is set aside.
Settings load_settings(const Path& path, std::vector<std::string>& warnings);

/// Writes what differs between `before` and `after`. The rest of the file stays as it is on disk, so unknown keys,
/// comments and another running copy's changes survive.
void save_settings(const Path& path, const Settings& before, const Settings& after);

/// Adds the settings of another file that this one does not name. Returns how many those were.
int merge_settings(const Path& path, std::string_view others);

/// The settings in use, kept in step with their file.
class SettingsFile {
 public:
  SettingsFile(Path path, SaveQueue& saves) : path_(std::move(path)), saves_(saves) { reload(); }

  const Settings& get() const { return settings_; }
  void change(const std::function<void(Settings&)>& change);
  /// Takes in what another running copy has changed.
  void reload();
  /// The front end has gone into full screen or out of it, or could not. Nothing is saved.
  void report_fullscreen(bool on) { settings_[Setting::fullscreen] = saved_[Setting::fullscreen] = on ? 1 : 0; }

 private:
  Path path_;
  SaveQueue& saves_;
  Settings settings_;
  Settings saved_;
  std::vector<std::string> mistakes_;  ///< That the player has been told of.
};

}  // namespace wakka
