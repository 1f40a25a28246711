#include <rapidcheck.h>

#include "support/app_driver.hpp"

namespace wakka {

class Hints : public AppDriver {
 protected:
  std::string key_of(std::string_view label) {
    const Seen now = page();
    const auto hint = std::ranges::find(now.hints, label, &Button::label);
    return hint == now.hints.end() ? "(no hint)" : hint->key;
  }
  void bind(Action action, const char* name) {
    context().change_settings([&](Settings& settings) { ASSERT_TRUE(settings.keys.rebind(action, {name})); });
  }
};

TEST_F(Hints, TheKeyThatAHintNamesGivesItsCommandAfterAnyRebinding) {
  const std::vector<std::string> names{"z", "r", "t", "o", "u", "f",     "c",   "v",
                                       "1", "5", "-", "=", ".", "space", "tab", "e"};
  screens().open(route::Editor{Draft::blank(9, 7)});
  std::vector<std::pair<Keymap, Seen>> all{{screens().top()->keymap(), page()}};
  for (const Mode& mode : {Mode(mode::Ranked{}), Mode(mode::Practice{})}) {
    start({.setup = {.game = "chomper"}, .mode = mode});
    all.emplace_back(screens().top()->keymap(), page());
  }
  app().open(source_path("tests/samples/arcade-v1.wakka"));
  all.emplace_back(screens().top()->keymap(), page());
  EXPECT_TRUE(rc::check([&] {
    Bindings keys;
    for (int count = *rc::gen::inRange(0, 8); count > 0; --count)
      keys.rebind(static_cast<Action>(*rc::gen::inRange(0, 10)), {*rc::gen::elementOf(names)});
    for (auto [keymap, shown] : all) {
      shown.hints.insert(shown.hints.end(), shown.tools.begin(), shown.tools.end());
      for (const Button& hint : shown.hints) {
        const std::string label = lower_case(key_for(hint, keymap, keys, Device::keyboard, {}));
        if (label.empty() || hint.command == Command::steer) continue;
        const auto press =
            press_for({label == "esc" ? "escape" : label, label.size() == 1 ? label[0] : '\0'}, keymap, keys);
        RC_ASSERT(press && press->is(hint.command) && press->number == hint.number);
      }
    }
  }));
}

TEST_F(Hints, WithConfirmOnZATextFieldNamesEnterAndZIsALetter) {
  bind(Action::confirm, "z");
  open_game(context(), {});
  EXPECT_EQ(key_of("choose"), "Z");
  type("o");
  choose("Seed", "z");
  EXPECT_EQ(key_of("done"), "Enter");
  type("z");
  EXPECT_EQ(page().title, "SEED");
}

TEST_F(Hints, OneWhoseKeyIsTakenCanStillBeClicked) {
  bind(Action::up, "c");
  start({.mode = mode::Practice{}});
  EXPECT_EQ(key_of("save"), "");
  tap("save");
  EXPECT_THAT(page().status, HasSubstr("slot 1*"));
}

TEST_F(Hints, AllowForWhereKeysLie) {
  open_game(context(), {});
  EXPECT_EQ(key_of("quit"), "Q");
  app().locate_key("q", 'a');  // As in France, where it steers.
  EXPECT_EQ(key_of("quit"), "");
}

TEST_F(Hints, FollowTheDeviceInUse) {
  open_game(context(), {.setup = {.game = "chomper"}});
  type("enter enter");
  EXPECT_EQ(key_of("pause") + ", " + page().prompt, "Esc, Press a direction to start");
  type("pad-a");
  EXPECT_EQ(key_of("pause") + ", " + page().prompt, "B, Push a direction to start");
  tap(Pixel{1190, 5});
  EXPECT_EQ(key_of("pause") + ", " + page().prompt, ", Swipe to start");
}

TEST(Keys, SymbolsAreWhatWasTypedAndDigitsAndLettersFallBackOnTheirPlace) {
  const auto command = [](const Key& key) {
    return press_for(key, {Keymap::Kind::practice}, {}).value_or(Press{}).command;
  };
  EXPECT_EQ(command({"="}), Command::faster);       // German: Shift and 0.
  EXPECT_EQ(command({"-", '6'}), Command::slower);  // French.
  EXPECT_EQ(command({"é", '2'}), Command::pick);
  EXPECT_EQ(command({"к", 'r'}), Command::rewind);  // Russian.
}

TEST_F(Hints, APadCanEnterText) {
  open_game(context(), {});
  type("o");
  choose("Seed");
  type("pad-up pad-right pad-down pad-a");
  EXPECT_THAT(rows(), testing::Contains("Seed|19"));
}

}  // namespace wakka
