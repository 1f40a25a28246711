#include "app/screens/menu_screen.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wakka {

void MenuScreen::compose(Page& page) {
  const std::vector<Item> all = items();
  page.scene = behind_;
  page.title = title_;
  page.selected = std::min(selected_, static_cast<int>(all.size()) - 1);
  for (const Item& item : all) {
    page.rows.push_back(item.row);
    page.rows.back().adjustable = item.adjust != nullptr;
  }
  if (!all.empty()) {
    if (!page.for_touch) page.hints.push_back({"arrows", "move"});
    const Item& item = all[static_cast<std::size_t>(page.selected)];
    if (std::ranges::any_of(all, [](const Item& any) { return !any.note.empty(); })) page.notes.push_back(item.note);
    if (item.choose || item.adjust)
      page.hints.push_back(shell().hint(Action::confirm, item.choose ? "choose" : "change"));
  }
  if (!shell().at_root()) page.hints.push_back(shell().hint(Action::back, "back"));
  if (shell().host().can_quit) page.hints.push_back(shell().hint(Action::exit, "quit"));
}

bool MenuScreen::press(const Press& press) {
  const int count = static_cast<int>(items().size());
  if (count == 0) return false;
  selected_ = std::min(selected_, count - 1);
  if (press.is("wheel-up") || press.is("wheel-down")) {
    selected_ = std::clamp(selected_ + (press.is("wheel-up") ? -1 : 1), 0, count - 1);
  } else if (press.is(Action::up) || press.is(Action::down)) {
    selected_ = wrap(selected_ + (press.is(Action::up) ? -1 : 1), count);
  } else if (press.direction() || press.is(Action::confirm)) {
    activate(press.is(Action::left) ? -1 : 1, press.is(Action::confirm));
  } else {
    return false;
  }
  return true;
}

void MenuScreen::point(Pointing how, const Target& target) {
  if (!target.row || *target.row >= std::ssize(items())) return;
  if (how == Pointing::hover || how == Pointing::press) selected_ = *target.row;
  if (how == Pointing::press) activate(target.side < 0 ? -1 : 1, target.side == 0);
}

void MenuScreen::activate(int step, bool choosing) {
  const Item item = items()[static_cast<std::size_t>(selected_)];
  if (choosing && item.choose) {
    item.choose();
  } else if (item.adjust) {
    item.adjust(step);
  }
}

void Dialog::compose(Page& page) {
  MenuScreen::compose(page);
  page.notes.insert(page.notes.end(), notes_.begin(), notes_.end());
}

bool Dialog::press(const Press& press) {
  if (!press.is(Action::pause) || shell().at_root()) return MenuScreen::press(press);
  shell().close();
  return true;
}

std::vector<Item> Dialog::items() {
  std::vector<Item> closing = choices_;
  for (Item& item : closing) {
    item.choose = [this, then = item.choose] {
      shell().close();
      if (then) then();
    };
  }
  return closing;
}

Item option_item(const Option& option, int value, std::function<void(int)> set) {
  std::string shown = value < option.low ? "any" : option.to_text(value);
  if (option.is_switch()) shown = value != 0 ? "on" : "off";
  const auto adjust = [&option, value, set = std::move(set)](int step) {
    const int count = option.high - option.low + 1;
    const bool by_tens = count > 60;
    set(by_tens ? std::clamp(value + 10 * step, option.low, option.high)
                : option.low + wrap(value - option.low + step, count));
  };
  return {.row = {as_label(option.key), shown}, .adjust = adjust, .note = as_label(option.help)};
}

std::string as_label(std::string_view key) {
  std::string label = upper_case(key.substr(0, 1)) + std::string(key.substr(key.empty() ? 0 : 1));
  std::ranges::replace(label, '_', ' ');
  return label;
}

}  // namespace wakka
