#include <regex>

#include "games/conditions.hpp"
#include "maze/files/built_in.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"
#include "ui/cells/page_cells.hpp"
#include "ui/languages.hpp"
#include "ui/pixels/typesetter.hpp"

namespace wakka {

class Languages : public AppDriver {
 protected:
  void speak(const std::string& tag) {
    host.languages = {tag};
    restart();
  }

  /// Calls `look` on each screen that a few presses lead to from the menu, and on those that need a game first.
  void tour(const std::function<void()>& look) {
    look_ = look;
    seen_.clear();
    const auto from_here = [this](int depth) {
      wander(depth);
      screens().quit();
    };
    for (const GameInfo* game : all_games()) {
      start({.setup = {.game = std::string(game->name), .level = 2, .lives = 1}, .seed_given = true});
      type("enter left");
      for (int second = 0; second < 300 && !page().has_menu(); ++second) wait_ms(1000, 20);
      from_here(3);
      start({.setup = {.game = std::string(game->name)}, .seed_given = true, .mode = mode::Practice{}});
      type("enter 2 3 4 5 6 7 8 9 n left");
      for (int second = 0; second < 8; ++second) {
        wait_ms(1000, 20);
        look();
      }
      from_here(0);
    }
    screens().open(route::Home{});
    from_here(3);
    for (const Lesson& lesson : all_lessons()) {
      open_lesson(&lesson);
      look();
      type("enter");
      for (std::size_t note = 0; note < 2; ++note) {
        wait_ms(500, 20);
        look();
        type("enter");
      }
      type("r");
      wait_ms(100, 20);
      look();
      screens().quit();
    }
    Game daily(daily_setup(host.today()));
    screens().open(route::Home{});
    app().open_link(link_to_race({daily.setup(), as_inputs(play_with(daily, "greedy", 500))}, "Zbr"));
    from_here(2);
    screens().open(route::Home{});
    app().paste("XXXXXXX\nX..X..X\nX.XXX.X\nX..X..X\nXXXXXXX\n");
    from_here(1);
  }

  /// All that the page says.
  std::string words() const {
    const Seen now = page();
    std::string all = describe(now);
    all += ' ' + now.get(block::award).words;
    for (const Chart& chart : now.get(block::charts)) all += concat(' ', chart.label, ' ', chart.top, ' ', chart.range);
    for (const Row& row : now.rows) all += concat(' ', row.label, ' ', row.value, ' ', row.detail);
    for (const PanelLine& line : now.panel) all += concat(' ', line.readout.label, ' ', line.readout.value);
    for (const Buttons& buttons : {now.hints, now.tools, now.tabs}) {
      for (const Button& button : buttons) all += ' ' + button.label;
    }
    return all;
  }

  std::size_t screens_seen() const { return seen_.size(); }

 private:
  void wander(int depth) {
    wait_ms(100, 20);
    look_();
    const int id = screens().top_id();
    const Seen here = page();
    std::vector<Target> doors;
    for (int row = 0; row < std::ssize(here.rows); ++row) {
      if (!here.rows[static_cast<std::size_t>(row)].adjustable) doors.push_back({.press = Press{}, .row = row});
    }
    if (!here.has_menu())
      doors = {{.press = Press{Command::more}}, {.press = Press{Command::overlays}}, {.press = Press{Command::back}}};
    // The first row often begins another game, and then nothing leads back here.
    if (here.comes_unasked) doors.erase(doors.begin());
    for (const Target& door : doors) {
      if (depth == 0 || screens().top_id() != id) return;
      for (const std::vector<Target>& way : ways_through(door)) {
        for (const Target& target : way) app().point(Pointing::press, target);
        if (screens().top_id() <= id) continue;
        if (seen_.insert(page().title.empty() ? here.title + " board" : page().title).second) wander(depth - 1);
        while (screens().top_id() > id) screens().close();
      }
    }
  }

  std::function<void()> look_;
  std::set<std::string> seen_;
};

TEST_F(Languages, TheCommandLineComesBeforeTheSettingAndThatBeforeTheSystem) {
  const auto spoken = [this] {
    restart();
    return language_in_use().tag;
  };
  EXPECT_EQ(spoken(), "en");
  host.languages = {"fr_FR.UTF-8", "zh-Hans-SG", "es"};
  EXPECT_EQ(spoken(), "zh-CN");
  save_file(folders().settings(), "language = \"ES_mx\"\n");
  EXPECT_EQ(spoken(), "es");
  host.language = &english;
  EXPECT_EQ(spoken(), "en");
  host.language = nullptr;
  host.has_unicode = false;
  EXPECT_EQ(spoken(), "en");
}

TEST_F(Languages, OneThatIsChosenShowsAtOnceAndIsKept) {
  screens().open(route::Home{});
  choose("Settings");
  type("right");
  EXPECT_EQ(page().title, "AJUSTES");
  EXPECT_EQ(rows().at(0), "Idioma|Español");
  type("escape");
  EXPECT_EQ(rows().at(6), "Aprender|");
  restart();
  screens().open(route::Settings{true});
  EXPECT_EQ(page().title, "AJUSTES");
  type("left");
  speak("zh");
  EXPECT_EQ(tr("Play"), "开始游戏") << "to choose the system's language was to follow the system again";
}

TEST_F(Languages, PluralsNumbersAndDatesFollowIt) {
  const auto samples = [] {
    const Date date = parse_date("2031-05-07");
    return std::vector{tr_n("{0} dot", "{0} dots", 1), tr_n("{0} dot", "{0} dots", 12'345),
                       seconds_text(Micros{2'500'000}), date_in_words(date), short_date(date)};
  };
  EXPECT_THAT(samples(), ElementsAre("1 dot", "12,345 dots", "2.5 s", "7 May 2031", "2031-05-07"));
  speak("es");
  EXPECT_THAT(samples(), ElementsAre("1 bolita", "12.345 bolitas", "2,5 s", "7 de mayo de 2031", "07/05/2031"));
  speak("zh");
  EXPECT_THAT(samples(), ElementsAre("1 颗豆子", "12,345 颗豆子", "2.5 秒", "2031年5月7日", "2031/05/07"));
  EXPECT_EQ(tr("{0} and {1}", "{1}", "Play"), "{1}和Play") << "an argument is only text";
}

TEST(Typesetter, HasItsOwnSpaceAndSpanishLettersAndLeavesChineseToTheSystem) {
  std::string asked;
  Typesetter typesetter([&](const std::string& text, LineMetrics metrics) {
    asked += text;
    return Coverage(1, metrics.height);
  });
  const auto ink_of = [&](const std::string& text) {
    const auto sprite = typesetter.line(text, {}, {});
    return std::ranges::count_if(sprite->pixels, [](Sprite::Rgba pixel) { return pixel.back() > 0; });
  };
  EXPECT_EQ(ink_of("a b"), ink_of("ab"));
  EXPECT_EQ(ink_of("¿Qué año?"), ink_of("¿Quéaño?"));
  EXPECT_GT(ink_of("é"), ink_of("e"));
  ink_of("迷宫");
  EXPECT_EQ(asked, "迷宫");
  EXPECT_TRUE(Typesetter(SystemFont{}).can_set("año"));
  EXPECT_FALSE(Typesetter(SystemFont{}).can_set("迷宫"));
}

TEST_F(Languages, WhatIsStoredIsTheSameInEach) {
  std::set<std::string> stored;
  for (const char* tag : {"en", "en-XA"}) {
    speak(tag);
    context().change_settings([](Settings& settings) { settings[Setting::speed] = 50; });
    start({.setup = {.level = 3, .lives = 1, .options = {{"bonus_life", "none"}}}, .seed_given = true});
    type("enter");
    wait_ms(3000, 20);
    screens().quit();
    const Score best = store().scores.top("arcade").back();
    stored.insert(best.conditions + read_file(store().library.unfinished_files().at(0)));
  }
  EXPECT_THAT(stored, ElementsAre(testing::StartsWith("from level 3, 1 life, no bonus life, speed 50%WAKKA")));
  speak("es");
  EXPECT_EQ(store().scores.best("arcade").footnote(), "* desde el nivel 3, 1 vida, sin vida extra, velocidad 50%");
}

/// The made-up language has no plain vowel, so a word with one never went through a message.
TEST_F(Languages, EveryWordOnEveryScreenComesFromAMessage) {
  std::set<std::string> names{"WASD", "IJKL", "Enter", "Esc", "Alt", "enter", "Start", "BOT", "UP",   "A",
                              "E",    "I",    "O",     "U",   "o",   "LUDDL", "Seed",  "Tab", "Espa", "ol"};
  const auto add_name = [&](std::string_view name) {
    for (const std::string_view word : words_of(name)) names.emplace(word);
  };
  for (const GameInfo* game : all_games()) std::ranges::for_each(game->ghost_names, add_name);
  for (const MazePtr& maze : the_tour().mazes) add_name(maze->plan().name);
  for (const auto& name : built_in_maze_names()) add_name(built_in_maze(name)->plan().name);
  const std::regex plain("[A-Za-z]*[aeiouAEIOU][A-Za-z]*");
  const std::regex file_name(R"(\S*(/|\.zip|\.maze)\S*)");
  std::set<std::string> strays;
  const auto look_at = [&](const std::string& all) {
    const std::string text = std::regex_replace(all, file_name, "");
    for (std::sregex_iterator word(text.begin(), text.end(), plain), end; word != end; ++word) {
      const bool is_data = names.contains(word->str()) || word->str().find_first_not_of("LRUD") == std::string::npos ||
                           word->str().find_first_not_of("abcdef") == std::string::npos;
      if (!is_data) strays.insert(word->str() + " in " + page().title);
    }
  };
  speak("en-XA");
  tour([&] { look_at(words()); });
  for (const GameInfo* game : all_games()) {
    for (const Option& option : game->options) {
      for (const int value : {option.low, option.high})
        look_at(conditions_of(
            {.game = std::string(game->name), .options = {{std::string(option.key), option.to_text(value)}}}));
    }
  }
  EXPECT_THAT(strays, IsEmpty());
  EXPECT_GT(screens_seen(), 40U);
}

TEST_F(Languages, NothingIsCutOffInAWindowEvenInALongMadeUpOne) {
  for (const char* tag : {"es", "en-XA"}) {
    speak(tag);
    display().resize({800, 648}, 1);
    std::set<std::string> cut_off;
    tour([&] {
      for (const Layout::Element& element : layout().elements) {
        const auto* text = std::get_if<Layout::Text>(&element.what);
        if (text != nullptr && text->text.ends_with("..")) cut_off.insert(text->text);
      }
    });
    EXPECT_THAT(cut_off, IsEmpty());
  }
}

TEST_F(Languages, TheChosenRowIsWholeInATerminal) {
  host.has_pixels = false;
  for (const char* tag : {"es", "zh"}) {
    speak(tag);
    std::set<std::string> cut_off;
    tour([&] {
      Page shown = page();
      for (const Row& row : page().rows) {
        shown[block::rows].selected = static_cast<int>(
            std::ranges::find(shown[block::rows].all, row.label, &Row::label) - shown[block::rows].all.begin());
        cells::CellBuffer terminal({80, 24},
                                   {.columns_of = [](char32_t code) { return is_ideographic(code) ? 2 : 1; }});
        cells::draw_page(terminal, shown);
        std::string text;
        for (const cells::Glyph& glyph : terminal.glyphs())
          text += glyph.character == 0 ? "" : to_utf8({&glyph.character, 1});
        if (text.find(row.label) == std::string::npos) cut_off.insert(row.label);
      }
    });
    EXPECT_THAT(cut_off, IsEmpty());
  }
}

}  // namespace wakka
