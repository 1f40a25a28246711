#include "ui/input/keys.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/unicode.hpp"

namespace wakka {

std::string Key::name_by_place() const {
  return position != 0 && (position <= '9' || !is_ascii(name)) ? concat(position) : name;
}

std::string key_label(std::string name) {
  for (const auto& [known, label] : {std::pair{"escape", "Esc"},
                                     {"pad-leftshoulder", "LB"},
                                     {"pad-rightshoulder", "RB"},
                                     {"pad-lefttrigger", "LT"},
                                     {"pad-righttrigger", "RT"},
                                     {"pad-leftstick", "L3"},
                                     {"pad-rightstick", "R3"}}) {
    if (name == known) return label;
  }
  if (name.starts_with("pad-")) name.erase(0, 4);
  if (name.starts_with('@') && name.size() > 1) name.erase(0, 1);
  // Those with no word printed on them.
  const bool is_unprinted = name == "space" || name == "left" || name == "right" || name == "up" || name == "down";
  return capitalised(is_unprinted ? tr(name) : name);
}

Bindings::Bindings()
    : keys_{{{"right", "@d", "l", "pad-right"},
             {"down", "@s", "j", "pad-down"},
             {"left", "@a", "h", "pad-left"},
             {"up", "@w", "k", "pad-up"},
             {"enter", "space", "pad-a"},
             {"escape", "pad-b"},
             {"p", "pad-start"},
             {"q"},
             {"m"},
             {"f11", "alt-enter"}}} {}

std::optional<Action> Bindings::action_of(const Key& key) const {
  // By place first: on a French keyboard the key that steers left is the one marked Q.
  for (const std::string& name : {concat('@', key.position), key.name, key.name_by_place()}) {
    for (std::size_t action = 0; action < keys_.size(); ++action) {
      if (std::ranges::count(keys_[action], name) > 0) return static_cast<Action>(action);
    }
  }
  return std::nullopt;
}

bool Bindings::rebind(Action action, const Key& key) {
  const auto is_this_key = [&](const std::string& name) {
    return name == key.name || name == key.name_by_place() || name == concat('@', key.position);
  };
  const bool on_pad = key.is_on_pad();
  const auto on_same_device = [on_pad](const std::string& name) { return name.starts_with("pad-") == on_pad; };
  if (const auto old = action_of(key); old && old != action) {
    const bool works_the_menus = *old <= Action::back && key.name == Bindings().first(*old);
    if (works_the_menus || (!on_pad && std::ranges::count_if((*this)[*old], on_same_device) == 1) ||
        (*this)[*old].size() == 1)
      return false;
  }
  for (std::vector<std::string>& names : keys_) std::erase_if(names, is_this_key);
  // The arrows, Enter and Escape stay, so that the menus can always be worked.
  const std::string always = action <= Action::back ? Bindings().first(action) : "";
  std::vector<std::string>& names = (*this)[action];
  std::erase_if(names, [&](const std::string& name) { return on_same_device(name) && name != always; });
  names.insert(on_pad ? names.end() : names.begin(), key.name);
  return true;
}

}  // namespace wakka
