#include <rapidcheck.h>

#include "core/user_text.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class StoredSettings : public AppDriver {
 protected:
  Settings settings_from(std::string_view text) {
    save_file(folders().settings(), text);
    return load_settings(folders().settings(), warnings);
  }

  /// The file after a change, which must read back.
  std::string changed(std::string_view text, const std::function<void(Settings&)>& change) {
    const Settings before = settings_from(text);
    Settings after = before;
    change(after);
    save_settings(folders().settings(), before, after);
    std::vector<std::string> again;
    EXPECT_TRUE(load_settings(folders().settings(), again) == after) << read_file(folders().settings());
    return read_file(folders().settings());
  }

  std::string sample_settings = read_file(source_path("tests/samples/settings-v1.toml"));
  std::vector<std::string> warnings;
};

TEST_F(StoredSettings, SettingsOfFormat1ReadAlikeHoweverTheyWereSaved) {
  const Settings settings = settings_from(sample_settings);
  EXPECT_THAT(settings.values, ElementsAre(0, 80, 40, 1, 1, 1, 1, 0, 0, 0, 0, 0));
  EXPECT_EQ(settings.keys.action_of({"pad-y"}), Action::up);
  EXPECT_EQ(settings.games.at("pocket").at("screen"), "176x220");
  for (const std::string& variant : as_people_save_it(sample_settings)) EXPECT_EQ(settings_from(variant), settings);
  EXPECT_EQ(settings_from(upper_case(sample_settings)), settings);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(StoredSettings, AnUnknownSettingGetsAWarningWithItsLineAndSurvivesASave) {
  const Settings before = settings_from("# mine\nvolume = 900\nsparkle = true\n");
  EXPECT_THAT(warnings, testing::UnorderedElementsAre(HasSubstr(".toml:2: volume must be from 0 to 100"),
                                                      HasSubstr(".toml:3: unknown setting 'sparkle'")));
  Settings after = before;
  after[Setting::speed] = 50;
  save_settings(folders().settings(), before, after);
  EXPECT_EQ(read_file(folders().settings()), "# mine\nvolume = 900\nsparkle = true\nformat = 1\nspeed = 50\n");
}

TEST_F(StoredSettings, DamagedSettingsAreSetAside) {
  EXPECT_EQ(settings_from("volume = = 3"), Settings{});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("set aside")));
  EXPECT_EQ(read_file(folders().config / "settings.toml.damaged"), "volume = = 3");
}

TEST_F(StoredSettings, TheSettingsScreenChangesAndRebindsForGood) {
  screens().open(route::Home{});
  choose("Settings");
  choose("Volume", "left");
  choose("Colour blind");
  choose("Keys");
  choose("Quit");
  type("f9");
  choose("Mute");
  type("enter");  // Refused: the menus need it.
  restart();
  EXPECT_EQ(context().settings()[Setting::volume], 60);
  EXPECT_TRUE(page().accessibility.colour_blind);
  EXPECT_THAT(context().settings().keys[Action::exit], ElementsAre("f9"));
  EXPECT_EQ(context().settings().keys.action_of({"enter"}), Action::confirm);
}

TEST_F(StoredSettings, ALatin1CommentCostsNothingAndKeepsItsBytes) {
  const std::string text = "format = 1\nspeed = 80 # tr\xE8s lent\n# caf\xE9\nvolume = 40\n";
  EXPECT_EQ(changed(text, [](Settings& settings) { settings[Setting::volume] += settings[Setting::speed] / 8; }),
            "format = 1\nspeed = 80 # tr\xE8s lent\n# caf\xE9\nvolume = 50\n");
  EXPECT_THAT(warnings, IsEmpty());
  settings_from("# caf\xE9");
  EXPECT_EQ(files_in(folders().config).size(), 1U);
}

TEST_F(StoredSettings, AWarningNamesTheCause) {
  for (const auto& [text, cause] : {std::pair{"format = 2", "newer Wakka"},
                                    {"format = one", "format must be 1"},
                                    {"language = fr", "no language 'fr'; the languages are en, es, zh-CN"},
                                    {"[keys]\nup = [\"i\",", "no closing ]"},
                                    {"volume\u00a0= 5", "no-break space"}}) {
    warnings.clear();
    changed(concat("speed = 80\n", text, '\n'), [](Settings& /*settings*/) {});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(cause)));
  }
}

TEST_F(StoredSettings, AMistakeCostsOnlyItsLine) {
  const std::string dotted = join(std::vector<std::string>(100'000, "a"), ".") + " = 1";
  for (const std::string& bad :
       std::vector<std::string>{"scaling = 'fit", "up = [\"i\",", R"(a = """)", "speed = 30", "b = \"\xE9\"", dotted,
                                "[`pocket]", "up = [1,}", "scaling = château", "громкость = 3"}) {
    warnings.clear();
    const std::string text = concat("format = 1\nspeed = 80\n", bad, "\n\nvolume = 40\n");
    EXPECT_TRUE(changed(text, [](Settings& settings) { settings[Setting::volume] += settings[Setting::speed] / 8; }) ==
                concat("format = 1\nspeed = 80\n", bad, "\n\nvolume = 50\n"))
        << bad.substr(0, 20);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(".toml:3: ")));
  }
}

TEST_F(StoredSettings, AnyNumberOfMistakesCostsNoLineAfterThem) {
  EXPECT_EQ(
      settings_from(join(std::vector<std::string>(500, "speed = = 1\nup = [\n"), "") + "volume = 40")[Setting::volume],
      40);
  EXPECT_THAT(warnings.back(), HasSubstr("990 more lines have mistakes"));
}

TEST_F(StoredSettings, ANumberIsTakenOrQuotedAsItWasWritten) {
  EXPECT_EQ(settings_from("volume = 40.0")[Setting::volume], 40);
  EXPECT_THAT(warnings, IsEmpty());
  settings_from("volume = 40.5");
  settings_from("volume = [40]");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("not '40.5'"), HasSubstr("not '[ 40 ]'")));
}

TEST_F(StoredSettings, AWordNeedsNoQuotes) {
  EXPECT_EQ(changed("format = 1\nscaling = crisp # mine\n[arcade]\ndifficulty = Hard\n[pocket]\nscreen = 176x220\n",
                    [](Settings& settings) { settings.games["arcade"].at("difficulty") = "normal"; }),
            "format = 1\nscaling = crisp # mine\n[arcade]\ndifficulty = \"normal\"\n[pocket]\nscreen = 176x220\n");
  EXPECT_EQ(load_settings(folders().settings(), warnings)[Setting::scaling], 0);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(StoredSettings, WarningsComeInTheOrderOfTheirLines) {
  settings_from("zest = 1\nspeed = 5\n= 3\n[arcade]\nvolume = 30\n");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(":1: "), HasSubstr(":2: "), HasSubstr(":3: "),
                                    HasSubstr(":5: volume belongs at the top")));
}

TEST_F(StoredSettings, TheTitleShowsTheSavedSwitchesAndALinkWithASeedIgnoresThem) {
  settings_from("[arcade]\ndifficulty = 'hard'\nfast = true\nbonus_life = '15,000'\n");
  restart();
  const auto caption_for = [&](std::string_view link) {
    open_game(context(), plan_for(read_link(link)));
    return scene().caption;
  };
  EXPECT_EQ(caption_for("game=arcade"), "Hard, fast. Extra life at 15,000");
  EXPECT_EQ(caption_for("game=arcade&seed=5"), "Extra life at 10,000");
  EXPECT_EQ(caption_for("game=arcade&seed=5&set=fast%3Dtrue&set=bonus_life%3Dnone"), "Fast. No extra life");
  screens().open(route::Home{});
  choose("Your record");
  choose("High scores");
  EXPECT_EQ(page().rows.at(0).value, "Arcade (hard, fast)");
}

TEST_F(StoredSettings, SavingChangesOnlyTheValues) {
  const auto change = [](Settings& settings) {
    settings[Setting::volume] = 5;
    settings[Setting::scaling] = 0;
    settings.keys[Action::up] = {"#"};
    settings.keys[Action::down] = {"k"};
    settings.games["arcade"]["bonus_life"] = "15000";
  };
  EXPECT_EQ(changed("\xEF\xBB\xBF# Zoë's\r\nFormat = 1\r\n  Volume=40   # it's loud\r\n\r\n# My keys\r\n[Keys]\r\n"
                    "UP = [\"é\", \"'\"] # after an apostrophe\r\n\r\n# The end\r\n",
                    change),
            "\xEF\xBB\xBF# Zoë's\r\nFormat = 1\r\n  Volume=5   # it's loud\r\nscaling = \"crisp\"\r\n\r\n# My "
            "keys\r\n[Keys]\r\n"
            "UP = [\"#\"] # after an apostrophe\r\n\r\n# The end\r\ndown = [\"k\"]\r\n\r\n[arcade]\r\nbonus_life = "
            "15000\r\n");
  EXPECT_THAT(changed("[keys]\nup = [ # first\n  \"#\", \"i\", # second\n] # third\n", change),
              HasSubstr("[keys]\n# first\n# second\nup = [\"#\"] # third\n"));
  EXPECT_THAT(changed("keys = { up = [\"i\"] } # inline\narcade.fast = true # dotted\n", change),
              testing::AllOf(HasSubstr("keys = { up = [\"#\"], down = [ \"k\" ] } # inline\n"),
                             HasSubstr("\narcade.bonus_life = 15000\n")));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(StoredSettings, AnyChangeToAnyMixOfLinesReadsBackAndKeepsEveryComment) {
  const std::vector<std::string> lines{"",           "volume = 3",  "VOLUME = 4", "speed = = 1",     "[keys]",
                                       "[arcade]",   "[pocket]",    "keys = {}",  "up = [\n'i',\n]", "keys.down = 'é'",
                                       "arcade = 5", "fast = True", "[[other]]"};
  EXPECT_TRUE(rc::check([&] {
    std::string text = "format = 1\n";
    int comments = *rc::gen::inRange(0, 8);
    for (int line = 0; line < comments; ++line) text += concat(*rc::gen::elementOf(lines), " # note ", line, '\n');
    const std::string saved = changed(text, [](Settings& settings) {
      settings[Setting::volume] = 99;
      settings.keys[Action::up] = {"\""};
      settings.games["arcade"]["fast"] = "false";
    });
    while (comments-- > 0) RC_ASSERT(saved.find(concat(" # note ", comments, '\n')) != std::string::npos);
  }));
}

}  // namespace wakka
