#include "app/screen/menu_screen.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wakka {

void MenuScreen::compose(Page& page) {
  const std::vector<Item> all = items();
  page.kind = PageKind::menu;
  page[block::title].text = title_;
  page[block::title].can_go_back = !context().navigation.at_root();
  page[block::rows].selected = std::min(selected_, static_cast<int>(all.size()) - 1);
  for (const Item& item : all) {
    Row& row = page[block::rows].all.emplace_back(item.row);
    row.adjustable = item.adjust != nullptr;
    row.has_more = item.more != nullptr;
  }
  if (page.for_touch()) return;
  std::vector<Button> hints;
  if (!all.empty()) hints.push_back({Command::steer, tr("move")});
  if (std::ranges::any_of(all, [](const Item& item) { return item.choose || item.adjust; }))
    hints.push_back({Command::confirm, tr("choose")});
  if (std::ranges::count(page[block::rows].all, true, &Row::has_more) > 0) hints.push_back({Command::more, tr("more")});
  page[block::hints].insert(page[block::hints].begin(), hints.begin(), hints.end());
  if (!context().navigation.at_root()) page[block::hints].push_back({Command::back, tr("back")});
  if (host().can_quit) page[block::hints].push_back({Command::exit, tr("quit")});
}

void MenuScreen::move_to(int row) {
  if (std::exchange(selected_, row) != row) sound(MenuSound::move);
}

bool MenuScreen::press(const Press& press) {
  const std::vector<Item> all = items();
  const int last = static_cast<int>(all.size()) - 1;
  if (all.empty()) return false;
  selected_ = std::min(selected_, last);
  const int step = press.is(Command::up) || press.is(Command::scroll_up) ? -1 : 1;
  const bool is_arrow = press.is(Command::up) || press.is(Command::down);
  if (is_arrow && !press.repeat) {
    move_to(wrap(selected_ + step, last + 1));
  } else if (is_arrow || press.is(Command::scroll_up) || press.is(Command::scroll_down)) {
    move_to(std::clamp(selected_ + step, 0, last));
  } else if (press.is(Command::to_start) || press.is(Command::to_end)) {
    move_to(press.is(Command::to_start) ? 0 : last);
  } else {
    return activate(all[static_cast<std::size_t>(selected_)], press);
  }
  return true;
}

void MenuScreen::point(Pointing how, const Target& target) {
  if (target.row && (how == Pointing::hover || how == Pointing::press)) selected_ = *target.row;
}

bool MenuScreen::activate(const Item& item, const Press& press) {
  const std::function<void()>& choose = press.is(Command::more) ? item.more : item.choose;
  if ((press.is(Command::confirm) || press.is(Command::more)) && choose) {
    sound(MenuSound::choose);
    choose();
  } else if ((press.direction() || press.is(Command::confirm)) && item.adjust) {
    sound(MenuSound::move);
    item.adjust(press.is(Command::left) ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

std::string option_text(const Option& option, int value) {
  if (option.is_switch()) return value != 0 ? tr("on") : tr("off");
  if (option.percent_step > 0) return concat(value, '%');
  return value < option.low ? tr("any") : tr(option.to_text(value));
}

Item option_item(const Option& option, int value, std::function<void(int)> set) {
  const auto adjust = [&option, value, set = std::move(set)](int step) {
    const int count = option.high - option.low + 1;
    const int stride = option.percent_step > 0 ? option.percent_step : 10;
    set(count > 60 ? std::clamp(value + stride * step, option.low, option.high)
                   : option.low + wrap(value - option.low + step, count));
  };
  const std::string help = option.help.ends_with('.') ? tr(option.help) : as_sentence(tr(option.help));
  return {.row = {label_of(option), option_text(option, value), help}, .adjust = adjust};
}

std::string label_of(const Option& option) { return tr(capitalised(join(split(option.key, '_'), " "))); }

}  // namespace wakka
