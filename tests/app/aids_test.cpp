// Playing without haste, sight or two hands.

#include "play/junction_waits.hpp"
#include "play/outlook.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"
#include "support/listener.hpp"
#include "ui/cells/page_cells.hpp"

namespace wakka {

TEST(JunctionWaits, AGameWaitsOnlyAtAChoiceAndThenGoesTheWayThatIsPressed) {
  for (wakka::Setup setup : every_kind_of_movement()) {
    SCOPED_TRACE(setup.game);
    setup.endless_lives = true;
    Game game(setup);
    JunctionWaits waits;
    Steering steering;
    Random random(3);
    std::optional<Tile> promised;
    Tile cell = game.cast().player().tile;
    bool has_chosen_here = true;
    for (int choices = 0; choices < 150;) {
      const std::optional<Input> stick = waits.steer(game, steering);
      if (!stick) {
        ASSERT_FALSE(waits.steer(game, steering)) << "it went on with no press";
        const Direction way = waits.ways().nth(random.below(waits.ways().size()));
        steering.press({.way = way, .latches = true});
        promised = game.maze()->plan().cells.on_edge(cell.moved(way)) || !game.maze()->contains(cell.moved(way))
                       ? std::nullopt
                       : std::optional(cell.moved(way));
        has_chosen_here = true;
        ++choices;
        continue;
      }
      const bool starts_again =
          game.step(*stick).has_any(Events(Event::caught, Event::level_cleared, Event::life_started));
      const Tile before = std::exchange(cell, game.cast().player().tile);
      if (starts_again) waits.ask_again();
      if (!starts_again && cell == before) continue;
      if (!starts_again && game.status().playing) {
        ASSERT_TRUE(has_chosen_here || game.maze()->exits_even_in_a_tunnel(before).size() == 2) << before;
        ASSERT_EQ(cell, promised.value_or(cell)) << "from " << before;
      }
      promised.reset();
      has_chosen_here = false;
    }
  }
}

class Aids : public AppDriver {
 protected:
  void turn_on(Setting aid, int value = 1) {
    context().change_settings([&](Settings& settings) { settings[aid] = value; });
  }
  Announcement heard() const { return page().get(block::announcement); }
  bool is_waiting() const { return !std::ranges::all_of(page().get(block::ways), &Button::is_disabled); }
  void wait_for_a_choice() {
    for (int tries = 0; tries < 400 && !is_waiting() && !page().has_menu(); ++tries) wait_ms(50, 20);
  }

  /// Answers each announcement until one has these words, and returns that. It sees nothing of the page.
  std::string play_by_ear_until(const std::string& pattern) {
    const std::regex ending(pattern);
    int answered = 0;
    for (int frame = 0; frame < 10'000; ++frame) {
      app().advance(Micros{60'000});
      const Announcement now = app().page()[block::announcement];
      if (std::exchange(answered, now.number) == now.number) continue;
      if (std::regex_search(now.text, ending)) return now.text;
      type(key_on_hearing(now.text));
    }
    return "nothing more";
  }

  /// Presses the one key when the row or the button of that name is lit.
  void switch_on(std::string_view label) {
    for (int tries = 0; tries < 400; ++tries) {
      wait_ms(200, 20);
      const Seen now = page();
      bool is_lit = now.shows_the_choice() && !now.rows.empty() &&
                    now.rows[static_cast<std::size_t>(now.selected)].label.starts_with(label);
      for (const auto which : {block::ways, block::hints}) {
        for (const Button& button : now.get(which))
          is_lit = is_lit || (button.is_lit && button.label.starts_with(label));
      }
      if (!is_lit) continue;
      type("space");
      return;
    }
    FAIL() << label << " never lit up in " << describe(page());
  }

  /// How much more sound comes from the right than from the left in a second of play, from -1 to 1.
  double balance() {
    std::array<double, 2> energies{};
    std::array<std::int16_t, 882> samples{};
    for (int frame = 0; frame < 100; ++frame) {
      wait_ms(10);
      context().mixer.render_stereo(samples);
      for (std::size_t at = 0; at < samples.size(); ++at) energies[at % 2] += 1.0 * samples[at] * samples[at];
    }
    return (energies[1] - energies[0]) / (energies[1] + energies[0]);
  }
};

TEST_F(Aids, AScriptThatReadsOnlyTheAnnouncementsClearsTheFirstBoardOfEachGame) {
  turn_on(Setting::by_ear);
  for (const GameInfo* game : all_games()) {
    // The script is no great player, so it may lose a game or two.
    std::string end;
    for (std::uint64_t seed = 1; seed <= 3 && end.find("Board cleared") == std::string::npos; ++seed) {
      screens().quit();
      play({.game = std::string(game->name), .seed = seed});
      end = play_by_ear_until("Board cleared|Game over");
    }
    EXPECT_THAT(end, HasSubstr("Board cleared")) << game->name;
    screens().quit();
  }
}

TEST_F(Aids, AnAnnouncementHasTheWaysTheFoodAndTheGhostsAndKeysRepeatItOrSayMore) {
  turn_on(Setting::by_ear);
  play({.game = "chomper", .mazes = {draw_maze("#########\n#G__..Po#\n#_#####_#\n#_______#\n#########")}});
  wait_for_a_choice();
  const Announcement first = heard();
  EXPECT_EQ(first.text, "Left: 2 dots, 1 energizer, Magenta 5 away and coming. Right: 2 dots, 1 energizer.");
  type("x");
  EXPECT_THAT(
      heard().text,
      has_match_for(
          "Score 0, level 1, 3 lives, 2 dots left. You are in column 7 of 9, row 2 of 5. Magenta is .* 5 left of you"));
  type("z");
  EXPECT_EQ(heard().text, first.text);
  EXPECT_GT(heard().number, first.number);

  cells::CellBuffer terminal({100, 30}, {});
  cells::draw_page(terminal, page());
  EXPECT_EQ(terminal.cursor, (Pixel{0, 28}));
  EXPECT_EQ(terminal.at({0, 28})->character, U'L');
}

TEST_F(Aids, AnAnnouncementTellsOfAWallAndOfTheWayBack) {
  turn_on(Setting::by_ear);
  play({});
  wait_for_a_choice();
  type("up");
  EXPECT_THAT(heard().text, testing::StartsWith("That way is shut. Left: 1 dot"));
  EXPECT_THAT(heard().text, Not(HasSubstr("back")));
  type("right");
  wait_ms(500, 20);
  EXPECT_THAT(heard().text, has_match_for("^Left: [^.]*the way back. Up"));
}

TEST_F(Aids, TheFirstWaitAfterACatchSaysTheLivesLeft) {
  turn_on(Setting::by_ear);
  for (const GameInfo* game : all_games()) {
    screens().quit();
    play({.game = std::string(game->name), .seed = 3});
    for (std::size_t press = 0; press < 4000 && heard().text.find(" left.") == std::string::npos; ++press) {
      type(name_of(all_directions[press % 4]));
      wait_ms(60, 20);
    }
    EXPECT_THAT(heard().text, testing::StartsWith("2 lives left. ")) << game->name;
    EXPECT_THAT(heard().text, Not(HasSubstr("back")));
  }
}

TEST(Outlook, AGhostThatHasJustLeftThePlayersCellIsNotComing) {
  int seen = 0;
  for (const std::uint64_t seed : {1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U}) {
    Game game({.endless_lives = true, .seed = seed});
    Random random(seed);
    for (int tick = 0; tick < 6000; ++tick) {
      game.step(static_cast<Input>(random.below(5)));
      for (const Outlook& outlook : look_around(game)) {
        for (const Outlook::Ghost& ghost : outlook.ghosts) {
          const Figure figure = game.cast().ghosts()[ghost.number];
          if (figure.heading != outlook.way || tile_under(figure.spot) != game.cast().player().tile.moved(outlook.way))
            continue;
          ++seen;
          EXPECT_FALSE(ghost.is_coming);
        }
      }
    }
  }
  EXPECT_GT(seen, 0);
}

TEST_F(Aids, EveryLessonWaitsAndThoseWithAFlagOrARouteSayWhereItLies) {
  turn_on(Setting::by_ear);
  for (const Lesson& lesson : all_lessons()) {
    open_lesson(&lesson);
    choose("Try it now");
    wait_for_a_choice();
    ASSERT_TRUE(is_waiting()) << lesson.name;
    if (!lesson.goal.flags.empty() && lesson.name != "level-256") {
      EXPECT_THAT(heard().text, has_match_for("flag [0-9]+ away")) << lesson.name;
    }
    for (int choices = 0; choices < 200 && lesson.name == "pattern" && !page().stars; ++choices) {
      type(key_on_hearing(heard().text));
      wait_ms(50, 20);
      for (int tries = 0; tries < 100 && !is_waiting(); ++tries) wait_ms(50, 20);
    }
    screens().quit();
  }
  EXPECT_EQ(store().progress.stars()["pattern"], 3);
}

TEST_F(Aids, AScoreWithWaitsIsMarkedEvenIfTheyWereTurnedOffAgainAndItsReplayIsExact) {
  turn_on(Setting::wait_at_junctions);
  play();
  for (const char* key : {"left", "up"}) {
    wait_for_a_choice();
    const std::int64_t score = scene().board.score;
    wait_ms(5000, 20);
    EXPECT_EQ(scene().board.score, score);
    type(key);
    wait_ms(50, 20);
  }
  restart();
  turn_on(Setting::wait_at_junctions, 0);
  screens().open(route::Continue{store().library.unfinished_files().at(0)});
  type("left");
  wait_ms(500);
  screens().quit();
  const Score best = store().scores.best("arcade");
  EXPECT_EQ(best.footnote(), "* with waits");
  EXPECT_EQ(play_again(store().scores.replay_of(best), "").status().score, best.points);
}

TEST_F(Aids, ADailyResultWithWaitsIsMarked) {
  turn_on(Setting::by_ear);
  start(daily_plan(parse_date("2031-05-17")));
  play_by_ear_until("Energizer eaten");
  screens().quit();
  EXPECT_THAT(store().progress.daily_results()["2031-05-17"].in_words(), HasSubstr("with waits"));
}

TEST_F(Aids, OneKeyGoesFromTheFirstScreenToAScoreInTheTopTen) {
  screens().open(route::Home{});
  app().press({"space"});
  wait_ms(3100);
  app().release({"space"});
  switch_on("Keep it on");
  switch_on("Go on");
  wait_for_a_choice();
  switch_on("pause");
  switch_on("Go on");
  for (int presses = 0; presses < 2000 && page().title != "GAME OVER"; ++presses) {
    wait_for_a_choice();
    Buttons ways = page().get(block::ways);
    std::erase_if(ways, [](const Button& way) { return way.is_disabled; });
    if (!ways.empty()) switch_on(ways[static_cast<std::size_t>(presses) % ways.size()].label);
    wait_ms(50, 20);
  }
  switch_on("More");
  switch_on("Your initials");
  for (const char* button : {"next letter", "add a letter", "next letter", "done"}) switch_on(button);
  EXPECT_EQ(store().scores.best("arcade").initials, "AB");
  EXPECT_THAT(store().scores.best("arcade").conditions, "with waits");
  wait_ms(800);  // A summary takes no press at first.
  switch_on("More");
  switch_on("Watch the replay");
  switch_on("back");
  switch_on("Play again");
  wait_for_a_choice();
  EXPECT_EQ(scene().board.score, 0);
}

TEST_F(Aids, OneTapAnywhereTakesWhatIsLitAndReachesEveryPartOfARow) {
  turn_on(Setting::one_switch, 3);
  use_a_phone();
  screens().open(route::Home{});
  wait_ms(1100);
  tap(area_of("More").middle());
  EXPECT_EQ(page().title, "DAILY GAME");
  switch_on("back");
  switch_on("More");
  switch_on("Settings");
  switch_on("Volume");
  EXPECT_EQ(context().settings()[Setting::volume], 80);
  switch_on("previous value");
  switch_on("previous value");
  EXPECT_EQ(context().settings()[Setting::volume], 60);
  switch_on("One switch");
  EXPECT_FALSE(app().has_one_switch());
}

TEST_F(Aids, OneSwitchMovesTheEditorsCursor) {
  turn_on(Setting::one_switch, 3);
  screens().open(route::Library{Shelf::mazes});
  switch_on("Draw a new maze");
  for (const char* way : {"right", "right", "down"}) switch_on(way);
  EXPECT_EQ(scene().cursor, (Tile{3, 2}));
}

TEST_F(Aids, CuesComeFromTheSideOfAGhostAndOfAnOpening) {
  turn_on(Setting::by_ear, 2);
  const auto hear = [this](std::string_view maze, const char* key) {
    play({.game = "chomper", .mazes = {draw_maze(maze)}, .options = {{"pace", "300"}}});
    type(key);
    const double heard_from = balance();
    screens().quit();
    return heard_from;
  };
  EXPECT_LT(hear("##########\n#G______P#\n########.#\n##########", "right"), -0.1);
  EXPECT_GT(hear("##########\n#P______G#\n#.########\n##########", "left"), 0.1);
  EXPECT_GT(hear("####\n#.##\n#_.#\n#_##\n#_##\n#P##\n####", "up"), 0.1);
  EXPECT_FALSE(context().settings().waits_at_junctions());
}

}  // namespace wakka
