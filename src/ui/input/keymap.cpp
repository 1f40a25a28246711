#include "ui/input/keymap.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace wakka {
namespace {

struct Shortcut {
  Command command;
  std::string keys;  ///< Separated by spaces.
  int number = 0;
};
using Shortcuts = std::vector<Shortcut>;

void add_picks(Shortcuts& shortcuts, std::string_view keys) {
  int number = 0;
  for (const char key : keys) shortcuts.push_back({Command::pick, concat(key), number++});
}

Shortcuts study_shortcuts() {
  using enum Command;
  Shortcuts shortcuts{{step_back, ","},     {slower, "- pad-leftshoulder"}, {faster, "= + pad-rightshoulder"},
                      {to_start, "0 home"}, {overlays, "tab pad-back"},     {next_ghost, "n"},
                      {coach, "e"}};
  add_picks(shortcuts, "123456789");
  return shortcuts;
}

Shortcuts own_shortcuts(Keymap::Kind kind) {
  using enum Command;
  Shortcuts shortcuts;
  const auto add = [&](const Shortcuts& others) { shortcuts.insert(shortcuts.end(), others.begin(), others.end()); };
  switch (kind) {
    case Keymap::Kind::play: break;
    case Keymap::Kind::title:
      add({{practice, "t pad-x"}, {options, "o pad-y"}, {scores, "i"}, {help, "? f1"}});
      add_picks(shortcuts, "0123456789");
      break;
    case Keymap::Kind::join: add({{undo, "backspace delete pad-x"}}); break;
    case Keymap::Kind::library:
      add({{undo, "u ctrl-z pad-x"},
           {erase, "delete"},
           {next, "tab ] pad-rightshoulder"},
           {previous, "[ pad-leftshoulder"}});
      [[fallthrough]];
    case Keymap::Kind::menu: add({{more, "o pad-y"}, {to_start, "home"}, {to_end, "end"}}); break;
    case Keymap::Kind::practice:
      add({{rewind, "r backspace pad-x"}, {step_forward, ". pad-y"}, {previous, "["}, {next, "]"}});
      add({{save_slot, "c pad-leftstick"}, {load_slot, "v pad-rightstick"}, {next_slot, "b"}});
      add({{last_corner, "g"}, {whole_route, "o"}});
      add(study_shortcuts());
      break;
    case Keymap::Kind::watch:
      add({{step_forward, "."}, {to_end, "end"}, {take_over, "t pad-y"}, {more, "o pad-x"}});
      add({{previous, "[ pad-leftstick"}, {next, "] pad-rightstick"}});
      add(study_shortcuts());
      break;
    case Keymap::Kind::lesson:
      add({{again, "r backspace pad-x"},
           {demonstration, "v pad-y"},
           {whole_route, "o pad-leftshoulder"},
           {next, "n pad-rightshoulder"}});
      break;
    case Keymap::Kind::calendar: add({{previous, "[ pad-leftshoulder"}, {next, "] pad-rightshoulder"}}); break;
    case Keymap::Kind::editor:
      add({{undo, "u ctrl-z pad-x"}, {redo, "y ctrl-y"}, {save, "o ctrl-s"}, {try_it, "t pad-y"}, {next_game, "g"}});
      add({{fill, "f"}, {mirror, "x"}, {pen, "v pad-back"}, {erase, "delete"}, {next_problem, "e"}, {help, "? f1"}});
      add({{zoom_in, "= + pad-rightstick"}, {zoom_out, "- pad-leftstick"}});
      add({{next, "tab ] pad-rightshoulder"}, {previous, "[ pad-leftshoulder"}});
      add_picks(shortcuts, "1234567890nz");
      break;
    case Keymap::Kind::text:
      add({{confirm, "enter"}, {back, "escape"}, {left, "left"}, {right, "right"}, {up, "up"}, {down, "down"}});
      add({{backspace, "backspace pad-x"}, {erase, "delete"}, {to_start, "home"}, {to_end, "end"}});
      break;
  }
  add({{scroll_up, "wheel-up pageup"}, {scroll_down, "wheel-down pagedown"}, {paste, "ctrl-v"}});
  return shortcuts;
}

Shortcuts shortcuts_of(Keymap keymap) {
  Shortcuts shortcuts = own_shortcuts(keymap.kind);
  const std::string_view digits = keymap.kind == Keymap::Kind::title ? "" : keymap.steering_digits;
  for (std::size_t way = 0; way < digits.size(); ++way)
    shortcuts.insert(shortcuts.begin(), {static_cast<Command>(way), concat(digits[way])});
  if (keymap.is_narrated && keymap.kind >= Keymap::Kind::play && keymap.kind <= Keymap::Kind::lesson)
    shortcuts.insert(shortcuts.end(),
                     {{Command::say_again, "z pad-lefttrigger"}, {Command::say_more, "x pad-righttrigger"}});
  shortcuts.insert(shortcuts.begin(), {Command::leave, std::string(keymap.leaving_digit)});
  return shortcuts;
}

/// The direction that a key has in one of the sets that share a keyboard, and which set that is.
std::optional<std::pair<Direction, Control::Kind>> place_in_a_set(const Key& key) {
  const char place = key.position == 0 && key.name.size() == 1 ? key.name.front() : key.position;
  for (const Direction way : all_directions) {
    if (key.name == name_of(way)) return std::pair(way, Control::Kind::arrows);
    if (place == "dsaw"[index_of(way)]) return std::pair(way, Control::Kind::wasd);
    if (place == "lkji"[index_of(way)]) return std::pair(way, Control::Kind::ijkl);
  }
  return std::nullopt;
}

/// A key that the player has bound counts as one of the arrows.
Control control_of(const Key& key, const Bindings& bindings) {
  static const Bindings usual;
  if (key.is_on_pad()) return {Control::Kind::pad, key.pad};
  if (const auto place = place_in_a_set(key)) return {place->second};
  return {bindings.action_of(key) == usual.action_of(key) ? Control::Kind::none : Control::Kind::arrows};
}

}  // namespace

std::optional<Press> press_for(const Key& key, Keymap keymap, const Bindings& bindings) {
  if (key.name == "tab" && !keymap.has_tab) return std::nullopt;
  Press press{
      .repeat = key.repeat, .latches = key.latches, .source = key.identity(), .control = control_of(key, bindings)};
  if (const auto place = place_in_a_set(key); place && keymap.is_shared) {
    press.command = command_for(place->first);
    return press;
  }
  // While text is typed, no key of the keyboard can be spared for the player's bindings.
  if (const auto action = bindings.action_of(key); action && (keymap.kind != Keymap::Kind::text || key.is_on_pad())) {
    press.command = static_cast<Command>(*action);
    return press;
  }
  const Shortcuts shortcuts = shortcuts_of(keymap);
  for (const std::string& name : {key.name, key.name_by_place()}) {
    for (const auto& [command, keys, number] : shortcuts) {
      if (std::ranges::count(words_of(keys), name) == 0) continue;
      press.command = command;
      press.number = number;
      return press;
    }
  }
  return std::nullopt;
}

std::string key_for(const Button& button, Keymap keymap, const Bindings& bindings, Device device,
                    const KeyboardLayout& layout) {
  if (device == Device::touch) return "";
  if (button.command == Command::steer) {
    std::vector<std::string> keys;
    bool are_the_usual = true;
    for (const Direction way : {Direction::up, Direction::left, Direction::down, Direction::right}) {
      const auto usual = press_for({concat(device == Device::pad ? "pad-" : "", name_of(way))}, keymap, bindings);
      are_the_usual = are_the_usual && usual && usual->direction() == way;
      keys.push_back(key_for({command_for(way)}, keymap, bindings, device, layout));
    }
    if (!are_the_usual) return join(keys, " ");
    return device == Device::pad ? tr("Stick") : tr("Arrows");
  }
  std::vector<std::string> names;
  const bool is_on_a_board = keymap.kind >= Keymap::Kind::play && keymap.kind != Keymap::Kind::library;
  if (is_on_a_board) names.emplace_back("space");
  if (button.command <= Command::fullscreen) {
    const std::vector<std::string>& bound = bindings[static_cast<Action>(button.command)];
    names.insert(names.end(), bound.begin(), bound.end());
  }
  for (const Shortcut& shortcut : shortcuts_of(keymap)) {
    if (shortcut.command != button.command) continue;
    for (const std::string_view name : words_of(shortcut.keys)) names.emplace_back(name);
  }
  for (std::string name : names) {
    if (name.size() == 2 && name.front() == '@') {
      const auto printed = std::ranges::find(layout, name.back(), &KeyboardLayout::value_type::second);
      name = printed == layout.end() ? name.substr(1) : printed->first;
    }
    const auto place = layout.find(name);
    const Key key{name, place != layout.end() ? place->second : (name.size() == 1 ? name.front() : '\0')};
    // Asking what the key would do is what keeps a hint true.
    const std::optional<Press> press = press_for(key, keymap, bindings);
    if (key.is_on_pad() == (device == Device::pad) && press && press->is(button.command) &&
        press->number == button.number)
      return key_label(name);
  }
  return "";
}

}  // namespace wakka
