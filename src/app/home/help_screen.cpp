#include "app/common/house_items.hpp"
#include "app/home/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "core/assets.hpp"

namespace wakka {
namespace {

/// How to play a game and where it comes from, out of `assets/help/`.
class HelpScreen : public MenuScreen {
 public:
  HelpScreen(Context& context, const route::Help& help)
      : MenuScreen(context, upper_case(tr(help.topic))), topic_(help.topic), house_rules_(house_help(help.setup)) {
    for (const GameInfo* game : all_games()) game_ = game->name == topic_ ? game : game_;
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (game_ == nullptr) return;
    page[block::title].text = upper_case(tr(game_->title));
    const Keymap keymap = keymap_for(Keymap::Kind::play, *game_);
    const Bindings& keys = settings().keys;
    std::string& words = page[block::rows].all.front().detail;
    if (page.for_touch()) {
      words = tr("Swipe anywhere to turn; your finger need not lift. Or tap a place to walk there.");
      return;
    }
    words = tr("{0} to steer, and {1} to pause.", key_for({Command::steer}, keymap, keys, page.device, {}),
               key_for({page.device == Device::pad ? Command::pause : Command::back}, keymap, keys, page.device, {}));
    if (page.device == Device::pad) return;
    words = sentences({words, tr("Or click a place to walk there.")});
    const auto still_does = [&](char digit, Command command) {
      const std::optional<Press> press = press_for({concat(digit)}, keymap, keys);
      return press && press->is(command);
    };
    std::vector<std::string> digits;
    for (const Direction way : game_->steering_digits.empty() ? std::span<const Direction>() : all_directions) {
      const char digit = game_->steering_digits[index_of(way)];
      if (still_does(digit, command_for(way))) digits.push_back(concat(digit, ' ', tr(name_of(way))));
    }
    std::ranges::sort(digits);
    if (!digits.empty()) words = sentences({words, tr("The original's keys work too: {0}.", listed(digits))});
    if (!game_->leaving_digit.empty() && still_does(game_->leaving_digit.front(), Command::leave))
      words = sentences({words, tr("As on the phone, {0} exits.", game_->leaving_digit)});
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    if (game_ != nullptr) items.push_back({.row = {.label = tr("Steering"), .only_text = true}});
    if (house_rules_) items.push_back({.row = *house_rules_});
    for (const std::string_view line : asset_lines(concat("help/", topic_, ".help"))) {
      const Field field = parse_field(line).value_or(Field{});
      items.push_back({.row = {.label = tr(capitalised(field.key)), .detail = tr(field.value), .only_text = true}});
    }
    return items;
  }

 private:
  const GameInfo* game_ = nullptr;
  std::string_view topic_;
  std::optional<Row> house_rules_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Help& route) {
  return std::make_unique<HelpScreen>(context, route);
}

}  // namespace wakka
