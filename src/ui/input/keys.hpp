#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// A key or a pad button, as a front end reports it.
struct Key {
  /// What it typed, in lower case, or its name: "a", "=", "left", "enter", "f11", "ctrl-z", "pad-start".
  std::string name;
  /// The letter that a US keyboard has in that place, or the digit if Shift is not held.
  char position = 0;
  bool repeat = false;
  /// No release will follow, as in a terminal.
  bool latches = false;
  /// The same when the key goes down and up, even if its name changes with Shift. Empty if the name will do.
  std::string code;
  int pad = 0;  ///< Which pad, if it is on one.

  std::string identity() const { return code.empty() ? name : code; }
  bool is_on_pad() const { return name.starts_with("pad-"); }
  /// What it stands for if what it typed means nothing here: a Russian keyboard has no Latin letters, and a French
  /// one's digits need Shift.
  std::string name_by_place() const;
};

/// A key's name as a hint shows it.
std::string key_label(std::string name);

/// The commands that the player can bind, in the order of `Command`.
enum class Action : std::uint8_t { right, down, left, up, confirm, back, pause, exit, mute, fullscreen };

inline constexpr std::array<std::string_view, 10> action_names{"right", "down",  "left", "up",   "confirm",
                                                               "back",  "pause", "exit", "mute", "fullscreen"};

/// Which keys do what. "@w" is the key in the place of a US keyboard's W, whatever is printed on it.
class Bindings {
 public:
  Bindings();

  std::optional<Action> action_of(const Key& key) const;

  std::vector<std::string>& operator[](Action action) { return keys_[static_cast<std::size_t>(action)]; }
  const std::vector<std::string>& operator[](Action action) const { return keys_[static_cast<std::size_t>(action)]; }

  std::string first(Action action) const { return (*this)[action].empty() ? "" : (*this)[action].front(); }

  /// Makes `key` the action's first key, in place of the last one that the player chose on that device.
  /// Refuses, and returns false, if another action cannot do without it.
  bool rebind(Action action, const Key& key);

  bool operator==(const Bindings&) const = default;

 private:
  std::array<std::vector<std::string>, action_names.size()> keys_;
};

}  // namespace wakka
