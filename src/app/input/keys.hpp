#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/direction.hpp"

namespace wakka {

/// A key or a pad button, as a front end reports it.
struct Key {
  /// What is printed on it, in lower case: "a", "7", "left", "enter", "f11", "ctrl-z", "pad-start".
  std::string name;
  /// For a letter key, the letter that a US keyboard has in that place.
  char position = 0;
  bool repeat = false;
  /// No release will follow, as in a terminal or after a swipe.
  bool latches = false;
};

/// The first four are in the order of `Direction`.
enum class Action : std::uint8_t { right, down, left, up, confirm, back, pause, exit, mute, fullscreen };

inline constexpr std::array<std::string_view, 10> action_names{"right", "down",  "left", "up",   "confirm",
                                                               "back",  "pause", "exit", "mute", "fullscreen"};

/// A key with its meaning.
struct Press {
  Key key;
  std::optional<Action> action;

  bool is(Action wanted) const { return action == wanted; }
  /// A screen's own keys give way to the player's steering keys.
  bool is(std::string_view name) const { return key.name == name && !direction(); }
  std::optional<Direction> direction() const {
    return action && *action <= Action::up ? std::optional(static_cast<Direction>(*action)) : std::nullopt;
  }
  std::optional<int> digit() const {
    return key.name.size() == 1 && key.name[0] >= '0' && key.name[0] <= '9' && !direction()
               ? std::optional(key.name[0] - '0')
               : std::nullopt;
  }
};

/// Which keys do what. "@w" is the key in the place of a US keyboard's W, whatever is printed on it.
class Bindings {
 public:
  Bindings();

  std::optional<Action> action_of(const Key& key) const;

  std::vector<std::string>& operator[](Action action) { return keys_[static_cast<std::size_t>(action)]; }
  const std::vector<std::string>& operator[](Action action) const { return keys_[static_cast<std::size_t>(action)]; }

  /// The key that hints name for an action.
  std::string first(Action action) const { return (*this)[action].empty() ? "" : (*this)[action].front(); }

  /// Makes `key` the action's first key, in place of the last one that the player chose on that device.
  /// Refuses, and returns false, if another action cannot do without it.
  bool rebind(Action action, const Key& key);

  bool operator==(const Bindings&) const = default;

 private:
  std::array<std::vector<std::string>, action_names.size()> keys_;
};

}  // namespace wakka
