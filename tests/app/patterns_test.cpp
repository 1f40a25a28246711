#include "agents/coach/pattern_guide.hpp"
#include "agents/search/solver.hpp"
#include "core/message.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "support/app_driver.hpp"
#include "ui/cells/page_cells.hpp"

namespace wakka {
namespace {

using Standing = PatternGuide::Standing;

Pattern ninth_key() { return read_pattern(source_path("tests/release-1/patterns/turns-line.txt")); }

/// Played to its end, from the start of a practice game.
Timeline timeline_of(const Pattern& pattern, wakka::Setup setup, std::int64_t last_tick = 10'000) {
  setup.endless_lives = true;
  Game game(setup);
  Timeline timeline(Game(setup), run_pattern(game, pattern, last_tick).inputs);
  timeline.seek(timeline.length());
  return timeline;
}

/// The ninth-key pattern with a fatal late press at its first corner.
Pattern spoilt_ninth_key() {
  Pattern pattern = ninth_key();
  ToleranceCheck check(Game({.level = 21}), pattern, ToleranceCheck::Scope::only_fatal_presses);
  check.finish();
  pattern[1].ticks += std::ranges::find(check.fatal(), 1U, &FatalPress::move)->late;
  return pattern;
}

/// Each standing that the guide goes through, without repeats.
std::vector<Standing> standings(const Pattern& guide_pattern, Timeline played) {
  PatternGuide guide(Game(played.game().setup()), guide_pattern);
  std::vector<Standing> all;
  for (std::int64_t tick = 0; tick <= played.length();
       tick = std::min(tick + 100, std::max(played.length(), tick + 1))) {
    played.seek(tick);
    guide.follow(played);
    if (all.empty() || all.back() != guide.standing()) all.push_back(guide.standing());
  }
  return all;
}

}  // namespace

TEST(PatternGuide, IsOnTimeUntilTheBoardIsClearedForOneWhoPlaysExactly) {
  EXPECT_THAT(standings(ninth_key(), timeline_of(ninth_key(), {.level = 21})),
              ElementsAre(Standing::on_time, Standing::done));
}

TEST(PatternGuide, SeesAFatalLatePressLongBeforeTheCatchAndKnowsTheWayBack) {
  Timeline played = timeline_of(spoilt_ninth_key(), {.level = 21});
  EXPECT_THAT(standings(ninth_key(), played), ElementsAre(Standing::on_time, Standing::doomed, Standing::caught));

  PatternGuide guide(Game(played.game().setup()), ninth_key());
  guide.follow(played);
  played.seek(guide.last_good_corner(played));
  guide.follow(played);
  EXPECT_EQ(guide.standing(), Standing::on_time);
}

TEST(PatternGuide, NeverCallsAPatternDoneThatEndsInACatch) {
  const Pattern fatal = parse_pattern("U@12,26", "p");
  EXPECT_THAT(standings(fatal, timeline_of(fatal, {})),
              ElementsAre(Standing::on_time, Standing::run_out, Standing::caught));
}

TEST(PatternGuide, CountsTheTicksOfOneWhoStandsAtAWallAndGivesThemARunUp) {
  const Pattern pattern = parse_pattern("D@6,26 L@6,29", "p");
  Timeline played = timeline_of(parse_pattern("wait 100", "p"), {}, 340);
  PatternGuide guide(Game(played.game().setup()), pattern);
  guide.follow(played);
  EXPECT_EQ(guide.standing(), Standing::stopped);
  const std::int64_t late = guide.late();
  played.seek(330);
  guide.follow(played);
  EXPECT_EQ(guide.late(), late - 10);

  played.seek(guide.last_good_corner(played));
  guide.follow(played);
  EXPECT_EQ(guide.standing(), Standing::on_time);
  EXPECT_EQ(cell_of_player(played.game()) + played.game().first_tile(), (Tile{8, 26}));
}

TEST(PatternPaths, ReachEveryDotOfABoardThatIsCleared) {
  for (int level = 1; level <= levels_in_the_book; ++level) {
    const Game start({.level = level});
    const Pattern pattern = book_pattern(start.setup());
    const PatternPath path(start, pattern);
    int eaten = 0;
    FoodSet food = start.food();
    for (const PatternPath::Visit& visit : path.visits())
      eaten += food.eat(*start.maze(), visit.cell) == Food::none ? 0 : 1;
    EXPECT_EQ(eaten, 244) << level;
  }
}

class WithPatterns : public AppDriver {
 protected:
  Readout guide_line() const {
    const Scene now = scene();
    const auto found = std::ranges::find(now.readouts, "Pattern", &Readout::label);
    return found == now.readouts.end() ? Readout{} : *found;
  }
  std::string in_a_terminal(Size size) const {
    cells::CellBuffer buffer(size, {.unicode = false, .colour = false});
    cells::draw_page(buffer, page());
    return cells::to_ansi(buffer);
  }
  void open_the_book() {
    screens().open(route::Home{});
    choose("Practice");
    choose("Pattern book");
  }
  void practise_from(Timeline timeline, Pattern pattern = {}) {
    const Plan plan{.setup = timeline.game().setup(), .mode = mode::Practice{{std::move(pattern)}}};
    screens().open(route::Board{plan, std::move(timeline)});
  }
  void save_the_board() {
    type("escape");
    choose("Save this board");
  }
  PatternFile saved() const { return read_pattern_file(files_in(folders().patterns()).at(0)); }
};

TEST_F(WithPatterns, TheBookIsThereFromTheFirstRunToWatch) {
  open_the_book();
  choose("Level", "left");
  EXPECT_THAT(rows(), testing::Contains("Level|21"));
  EXPECT_THAT(fact("Length"), HasSubstr("turns"));
  choose("Watch it");
  type("end");
  EXPECT_EQ(scene().board.score, 12'600);
  EXPECT_EQ(guide_line().value, "board cleared");
}

TEST_F(WithPatterns, TheBookMeasuresItsPatternWhileItIsOnShow) {
  open_the_book();
  EXPECT_EQ(fact("With 1 turn in 10 late"), "measuring");
  wait_ms(1500);
  EXPECT_THAT(fact("With 1 turn in 10 late"), has_match_for("^clears (9[0-9]|100)%$"));
}

TEST_F(WithPatterns, ASmallTerminalShowsEveryFigureWholeAndSaysThatTheRouteIsNot) {
  open_the_book();
  wait_ms(1500);
  EXPECT_THAT(in_a_terminal({80, 24}), testing::AllOf(HasSubstr("With 1 turn in 50 late"), HasSubstr("clears 100%"),
                                                      HasSubstr("A larger terminal")));
  EXPECT_THAT(in_a_terminal({120, 40}), testing::Not(HasSubstr("A larger terminal")));
  choose("Try it");
  type("enter");
  wait_ms(4000);
  EXPECT_THAT(in_a_terminal({80, 24}), testing::AllOf(HasSubstr("Pattern"), HasSubstr("stopped, ")));
}

TEST_F(WithPatterns, AMissedTurnHoldsTheGameAndOffersTheLastGoodCorner) {
  for (const bool by_touch : {false, true}) {
    restart();
    open_the_book();
    if (by_touch) use_a_phone();
    choose("Try it");
    type("enter");
    EXPECT_EQ(guide_line().value, "on time");
    app().press({"up"});
    app().press({"right"});
    wait_ms(5000);
    EXPECT_THAT(guide_line().value, HasSubstr("off route at"));
    EXPECT_EQ(guide_line().ink, Ink::bad);
    EXPECT_THAT(page().status, HasSubstr("PAUSED"));
    EXPECT_THAT(page().prompt, HasSubstr("back"));
    by_touch ? tap("go back") : type("g");
    EXPECT_EQ(guide_line().value, "on time");
  }
}

TEST_F(WithPatterns, LatenessIsShownInColourAndWords) {
  Pattern late = book_pattern({});
  late.at(2).ticks = 4;
  practise_from(timeline_of(late, {}, 300), book_pattern({}));
  EXPECT_THAT(guide_line().value, has_match_for("^[1-9] ticks? late, still safe$"));
  EXPECT_EQ(guide_line().ink, Ink::player);

  practise_from(timeline_of(spoilt_ninth_key(), {.level = 21}, 300), ninth_key());
  EXPECT_THAT(guide_line().value, HasSubstr("will fail"));
  EXPECT_EQ(guide_line().ink, Ink::bad);
}

TEST_F(WithPatterns, APatternPickedInTheMenuBringsItsSetUp) {
  save_file(folders().patterns() / "key.pattern",
            read_file(source_path("tests/release-1/patterns/perfect-21.pattern")));
  save_file(folders().patterns() / "phone.pattern", read_file(source_path("tests/release-1/patterns/pocket.pattern")));
  screens().open(route::Home{});
  choose("Practice");
  std::vector<std::vector<std::string>> seen;
  for (int step = 0; step < 3; ++step) {
    for (int tries = 0; tries < 20 && page().rows[static_cast<std::size_t>(page().selected)].label != "Pattern";
         ++tries)
      type("down");
    type("right");
    seen.push_back(rows());
  }
  using testing::IsSupersetOf;
  EXPECT_THAT(seen, testing::UnorderedElementsAre(IsSupersetOf({"Pattern|key", "Game|Arcade", "Level|21"}),
                                                  IsSupersetOf({"Pattern|phone", "Game|Pocket", "Level|1", "Seed|4"}),
                                                  IsSupersetOf({"Pattern|none", "Game|Arcade", "Level|1"})));
}

TEST_F(WithPatterns, ARouteOfLettersOpensAsAPatternAndNotAsAMaze) {
  save_file(folders().data / "route.txt", "LLDLLDRR\n");
  screens().open(route::Home{});
  app().open(folders().data / "route.txt");
  EXPECT_THAT(rows(), testing::Contains("Practise with it|"));
}

TEST_F(WithPatterns, ASavedBoardOfAnyGameAndLevelClearsAgain) {
  for (const GameInfo* info : all_games()) {
    const wakka::Setup setup{.game = std::string(info->name), .endless_lives = true, .seed = 12'345};
    std::vector<Input> inputs;
    solve({.setup = setup,
           .levels = 2,
           .solved_board = [&](const Game&, const std::vector<Input>& so_far) { inputs = so_far; },
           .keep_going = [](const auto&) { return true; }});
    Timeline timeline(Game(setup), inputs);
    timeline.seek(timeline.length());
    practise_from(timeline);
    save_the_board();
    Game game(saved().setup.value_or(wakka::Setup{}));
    EXPECT_EQ(run_pattern(game, saved().moves, 100'000).end, PatternEnd::cleared) << info->name;
    EXPECT_EQ(game.status().level, timeline.game().status().level) << info->name;
    std::filesystem::remove_all(folders().patterns());
  }
}

TEST_F(WithPatterns, ABoardWithADeathIsSavedOnlyWhenAskedAndThenWithoutIt) {
  const Timeline played = timeline_of(spoilt_ninth_key(), {.level = 21});
  practise_from(played);
  save_the_board();
  EXPECT_EQ(page().title, "A LIFE WAS LOST");
  EXPECT_THAT(files_in(folders().patterns()), IsEmpty());
  choose("Save the safe part");
  EXPECT_THAT(page().toast, HasSubstr("dots left"));
  EXPECT_LT(saved().moves.size(), ninth_key().size());
}

TEST_F(WithPatterns, TheSafePartIsWatchedAndPlayedToItsLastMoveAndNoFurther) {
  practise_from(timeline_of(spoilt_ninth_key(), {.level = 21}));
  save_the_board();
  choose("Save the safe part");
  const std::string promised = page().toast;
  const auto dots_left = [this] { return counted(scene().food.size(), "dot") + " left"; };
  screens().open(route::Details{store().library.on(Shelf::patterns).at(0)});
  choose("Watch it play");
  type("end");
  EXPECT_THAT(page().get(block::seek_bar).marks, IsEmpty());
  EXPECT_EQ(scene().cast.player().look, Look::normal);
  EXPECT_THAT(promised, testing::EndsWith(" " + dots_left()));

  Plan plan;
  give_pattern(plan, saved(), "");
  start(plan);
  type("enter");
  wait_ms(60'000, 20);
  EXPECT_EQ(page().title, "END OF THE PATTERN");
  EXPECT_EQ(play_again(read_replay(store().library.replay_files().at(0)), "").counters().deaths, 0);
}

TEST_F(WithPatterns, AClearedBoardHoldsTheGameAndCanBeSavedAfterTheNextHasBegun) {
  const Pattern pattern = book_pattern({});
  practise_from(timeline_of(pattern, {}, timeline_of(pattern, {}).length() - 2), pattern);
  wait_ms(10'000);
  EXPECT_THAT(page().prompt, HasSubstr("Board cleared"));
  type("space");
  wait_ms(30'000);
  EXPECT_EQ(scene().board.level, 2);
  save_the_board();
  Game game(saved().setup.value_or(wakka::Setup{.level = 9}));
  EXPECT_EQ(run_pattern(game, saved().moves, 10'000).end, PatternEnd::cleared);
  EXPECT_EQ(game.status().level, 1);
}

TEST_F(WithPatterns, ASlipThatWasUndoneIsNotSaved) {
  practise_from(timeline_of(parse_pattern("U@12,26", "p"), {}, 30), book_pattern({}));
  type("g");
  save_the_board();
  EXPECT_THAT(files_in(folders().patterns()), IsEmpty());
}

TEST_F(WithPatterns, ALegIsTriedAndWatchedFromItsOwnStart) {
  for (const std::string use : {"Try it", "Watch it"}) {
    restart();
    open_the_book();
    for (int leg = 0; leg < 3; ++leg) choose("Show", "right");
    choose(use);
    wait_ms(500);
    EXPECT_GT(scene().board.score, 300) << use;
    EXPECT_EQ(guide_line().value, "on time") << use;
  }
}

TEST_F(WithPatterns, TheGuideNamesAWait) {
  practise_from(Timeline(Game({.endless_lives = true})), parse_pattern("D@6,26+23 L@6,29+2", "p"));
  EXPECT_THAT(scene().readouts, testing::Contains(testing::Field(&Readout::value, "down+23, left")));
}

TEST_F(WithPatterns, AnIdleBoardIsNotSaved) {
  practise_from(timeline_of(parse_pattern("-*224", "p"), {}, 224));
  save_the_board();
  EXPECT_THAT(page().toast, HasSubstr("no move to save"));
  EXPECT_THAT(files_in(folders().patterns()), IsEmpty());
}

}  // namespace wakka
