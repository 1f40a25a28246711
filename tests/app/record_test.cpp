#include "agents/coach/review.hpp"
#include "store/backup.hpp"
#include "store/restore.hpp"
#include "support/with_past_games.hpp"

namespace wakka {

class YourRecord : public WithPastGames {
 protected:
  void open_it() {
    screens().open(route::Record{});
    wait_ms(100);
  }
  int sum_of_the_numbers() const {
    int sum = 0;
    for (const Mark& mark : scene().marks) sum += mark.shape == Mark::Shape::number ? mark.value : 0;
    return sum;
  }
};

TEST_F(YourRecord, ASummaryAgreesWithTheGameAndTheCoachInEveryGame) {
  for (const GameInfo* info : all_games()) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      SCOPED_TRACE(concat(info->name, " seed ", seed));
      const wakka::Setup setup{.game = std::string(info->name), .random_mazes = seed == 5, .seed = seed};
      const Game end = keep_a_game(setup, seed % 2 == 0 ? "greedy" : "random");
      const PastGame& past = *past_games().back();
      Review review(setup, read_replay(context().past_games.file_of(past)).inputs);
      while (!review.is_read()) review.work(1);
      std::vector<GameSummary::Death> deaths;
      int frames = 0;
      for (const GameSummary::Losses& losses : past.summary.mazes) {
        deaths.insert(deaths.end(), losses.deaths.begin(), losses.deaths.end());
        frames += losses.frames();
      }
      std::ranges::sort(deaths, {}, &GameSummary::Death::tick);
      EXPECT_EQ(past.summary.score, end.status().score);
      EXPECT_EQ(std::ssize(past.summary.times), end.counters().levels_cleared);
      EXPECT_EQ(frames, review.frames_lost());
      ASSERT_EQ(deaths.size(), review.deaths().size());
      for (std::size_t number = 0; number < deaths.size(); ++number) {
        const Death& death = review.deaths()[number];
        EXPECT_EQ(deaths[number].tick, death.tick);
        EXPECT_EQ(deaths[number].ghost, death.ghost);
        const Game& before = review.game_at(death.tick);
        const Tile was = cell_of_player(before);
        const auto leads_there = [&](Direction way) {
          return before.maze()->neighbour(was, way) == deaths[number].cell;
        };
        EXPECT_TRUE(deaths[number].cell == was || std::ranges::any_of(all_directions, leads_there));
      }
    }
  }
}

TEST_F(YourRecord, ShowsScoresDeathsAndCornersForEachTopTenApart) {
  keep_a_game({.game = "trail"});
  const std::array games{keep_a_game({.seed = 1}, "random"), keep_a_game({.seed = 2})};
  open_it();
  EXPECT_EQ(fact("Games"), "2");
  EXPECT_EQ(fact("Best"), grouped(games[1].status().score));
  const Chart scores = page().get(block::charts).at(0);
  ASSERT_EQ(scores.bars.size(), 2U);
  EXPECT_EQ(scores.bars[0].mean, 1000 * games[0].status().score / games[1].status().score);
  choose("Where you die");
  EXPECT_EQ(sum_of_the_numbers(), games[0].counters().deaths + games[1].counters().deaths);
  choose("Ghost", "right");
  EXPECT_THAT(page().facts.at(0).value, testing::StartsWith(concat(sum_of_the_numbers(), " death")));
  type("escape");
  choose("Corners");
  EXPECT_GT(sum_of_the_numbers(), 10);
  type("escape");
  choose("Game", "right");
  EXPECT_EQ(rows().at(1), "Game|Trail");
  EXPECT_EQ(fact("Games"), "1");
}

TEST_F(YourRecord, TheCoachShowsWhichCornerCostWhat) {
  std::vector<Input> inputs(15, Input::left);
  inputs.insert(inputs.end(), 9, Input::up);
  screens().open(route::Coach{Timeline(Game({}), inputs)});
  wait_ms(100);
  choose("Show the corners");
  const Scene corners = scene();
  const Mark number = *std::ranges::find(corners.marks, Mark::Shape::number, &Mark::shape);
  EXPECT_EQ(tile_under(number.at), Tile(12, 23));
  EXPECT_EQ(number.value, 5);
}

TEST_F(YourRecord, CountsAGameOnceAsItGoesOnAndNeitherPracticeNorBotsNorOthersGames) {
  play({.lives = 1});
  wait_ms(500);
  type("escape");
  choose("Leave this game");
  ASSERT_EQ(past_games().size(), 1U);
  const std::int64_t so_far = past_games()[0]->summary.score;
  choose("Continue");
  type("left");
  wait_ms(20'000, 20);
  for (const Plan& plan :
       {Plan{.mode = mode::Practice{}}, Plan{.lineup = {.player = BotOptions{"greedy"}}}, Plan{{.take_turns = true}}}) {
    start(plan);
    type("enter left");
    wait_ms(3000, 20);
    screens().close();
  }
  Game other({.seed = 7});
  store().library.keep(described({.shelf = Shelf::replays,
                                  .file = "arcade.wakka",
                                  .bytes = encode_replay(other.setup(), play_with(other, "greedy", 900))}));
  ASSERT_EQ(past_games().size(), 1U);
  EXPECT_GT(past_games()[0]->summary.score, so_far);
  EXPECT_EQ(past_games()[0]->conditions, "1 life");

  store().library.keep(store().library.stored(Shelf::replays, context().past_games.file_of(*past_games()[0])));
  ASSERT_EQ(past_games().size(), 1U);
  remove_file(context().past_games.file_of(*past_games()[0]));
  ASSERT_EQ(past_games().size(), 1U) << "its score still keeps it";
  EXPECT_EQ(past_games()[0]->conditions, "1 life");
}

TEST_F(YourRecord, PlaysNoGameTwiceAndLosesNothingWithADamagedCacheOrGame) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) keep_a_game({.seed = seed}, "random");
  save_file(folders().finished_games() / "damaged-arcade.wakka", "WAKKA");
  wait_ms(1500);  // The menu reads them by itself.
  const auto unread_after_a_restart = [this] {
    restart();
    context().past_games.refresh();
    return context().past_games.unread();
  };
  EXPECT_EQ(unread_after_a_restart(), 0U);
  const std::string cache = read_file(folders().summaries());
  Random random;
  for (int damage = 0; damage < 10; ++damage) {
    std::string damaged = cache.substr(0, cache.size() - static_cast<std::size_t>(damage % 2));
    damaged[static_cast<std::size_t>(random.below(static_cast<int>(damaged.size())))] ^= 0x40;
    save_file(folders().summaries(), damaged);
    EXPECT_EQ(unread_after_a_restart(), 4U);
    EXPECT_EQ(past_games().size(), 3U);
  }
}

TEST_F(YourRecord, TheTimerGivesEachLevelAgainstTheBestThatWasKept) {
  const std::vector<Input> book = book_inputs(1);
  const Micros time = std::ssize(book) * Game({}).tick_time();
  keep({}, book);
  open_it();
  choose("Level times");
  EXPECT_EQ(rows().at(1), "Level 1|fastest " + seconds_text(time));
  start({});
  wait_ms(100);
  EXPECT_EQ(page().caption, "");
  screens().close();
  choose("Timer");
  start({});
  type("enter");
  press_for_each_tick(std::span(book).first(61));
  EXPECT_EQ(page().caption, "Level 1: 1.0 s, fastest " + seconds_text(time));
  Game bot({});
  const auto greedy = make_bot(bot, {"greedy"});
  Timeline slower(bot);
  while (slower.game().counters().levels_cleared == 0) slower.play(greedy->choose(slower.game()));
  screens().open(route::Board{{}, slower});
  wait_ms(100);
  EXPECT_THAT(page().caption, has_match_for("^Level 1: .* s, .* s (over|under) your best$"));
}

TEST_F(YourRecord, APatternThatIsPlayedInEarnestCountsWithTheTurnThatWasMissed) {
  const BookTurn turn = missable_turn(80);
  keep({}, book_inputs(1));
  keep({}, inputs_that_miss(turn));
  keep({}, inputs_that_miss(missable_turn(10)));  // That could be chance.
  const PatternStats stats = stats_of_pattern(1);
  EXPECT_EQ(stats.attempts, 2);
  EXPECT_EQ(stats.clears, 1);
  EXPECT_THAT(stats.misses, testing::ElementsAre(testing::Pair(turn, 1)));
  open_it();
  choose("Pattern book");
  EXPECT_EQ(rows().at(0), "Level 1|2 tries, 1 cleared");
  choose("Level 1");
  EXPECT_EQ(fact(concat("1. Turn ", turn.number(), ", ", name_of(turn.way()))), "1 miss");
}

TEST_F(YourRecord, PracticeCountsEachSlipOnceAndOnlyAnUnbrokenTryAsAClearAndGoesIntoABackup) {
  const BookTurn turn = missable_turn(10);
  const auto practise = [this](const std::vector<Input>& inputs) {
    start(pattern_book_plan({}));
    type("enter");
    press_for_each_tick(inputs);
    wait_ms(200);
  };
  practise(inputs_that_miss(turn));
  type("g");
  wait_ms(200);
  practise(book_inputs(1));
  EXPECT_EQ(page().prompt, "Board cleared. Well played!");
  type(", .");
  wait_ms(200);
  const ArchivedFiles backup = read_backup(make_backup(store()), "");
  SetUp();
  std::filesystem::remove_all(folders().data);
  EXPECT_THAT(restore(folders(), backup), HasSubstr("1 training log"));
  EXPECT_THAT(restore(folders(), backup), HasSubstr("here already"));
  const PatternStats stats = stats_of_pattern(1);
  EXPECT_EQ(stats.attempts, 2);
  EXPECT_EQ(stats.clears, 1);
  EXPECT_THAT(stats.misses, testing::ElementsAre(testing::Pair(turn, 1)));
}

TEST_F(YourRecord, ATrainingLogReadsAsPeopleSaveItAndANewerOneIsPassedOver) {
  const std::string sample = read_file(source_path("tests/samples/log-v1.training"));
  for (const std::string& text : as_people_save_it(sample)) {
    save_file(folders().training() / "a.training", text);
    const std::vector<TrainingEvent> events = store().training.events();
    ASSERT_EQ(events.size(), 6U);
    EXPECT_EQ(events.back().kind, TrainingEvent::Kind::pass);
    EXPECT_EQ(date_text(events.back().date), "2031-05-18");
    EXPECT_EQ(stats_of_pattern(1).attempts, 2);
    EXPECT_EQ(stats_of_pattern(1).misses.size(), 1U);
  }
  save_file(folders().training() / "a.training", "format: 2\nattempt: 2031-05-17 level-1\n");
  save_file(folders().training() / "b.training",
            "miss: 2031-05-17 turn-1-99999-1-1\nmiss: 2031-05-17 turn-1-5-0-0\nnonsense");
  EXPECT_EQ(stats_of_pattern(1).attempts, 0);
  EXPECT_THAT(stats_of_pattern(1).misses, IsEmpty());
}

TEST_F(YourRecord, SavedPatternsOfOneLevelHaveNamesOfTheirOwn) {
  for (const char* moves : {"U@12,26", "U@9,26", "U@12,26", "D@9,26"})
    store().library.keep({.shelf = Shelf::patterns, .bytes = moves, .name = "Arcade level 1"});
  std::vector<std::string> names;
  for (const Entry& entry : store().library.on(Shelf::patterns)) names.push_back(entry.name);
  EXPECT_THAT(names, testing::ElementsAre("Arcade level 1", "Arcade level 1 (2)", "Arcade level 1 (3)"));
}

}  // namespace wakka
