#include "agents/coach/review.hpp"

#include "agents/coach/human_limits.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

Review review_of(const wakka::Setup& setup, std::string_view bot) {
  Game game(setup);
  Review review(Game(setup), play_with(game, bot, 30'000));
  review.finish();
  EXPECT_EQ(std::ssize(review.deaths()), game.counters().deaths);
  return review;
}

Review review_of(const wakka::Setup& setup, const std::vector<InputRun>& runs) {
  std::vector<Input> inputs;
  for (const auto [input, ticks] : runs) inputs.insert(inputs.end(), ticks, input);
  Review review(Game(setup), inputs);
  review.finish();
  return review;
}

bool survives(Game game, std::span<const Input> own, std::span<const Input> escape) {
  const int deaths = game.counters().deaths;
  for (const Input input : own) game.step(input);
  for (const Input input : escape) game.step(input);
  return game.counters().deaths == deaths;
}

void check_escape(Review& review, const Death& death) {
  const Escape& escape = *death.escape;
  const Game game = review.game_at(escape.from);
  EXPECT_GE(escape.from, death.life_began);
  EXPECT_LE(escape.presses(), 4);
  EXPECT_GE((escape.from + std::ssize(escape.inputs) - 1 - death.tick) * game.tick_time(), std::chrono::seconds(3));
  const std::vector<Input> sticks = sticks_in(review.inputs());
  const auto own = std::span(sticks).subspan(static_cast<std::size_t>(escape.from));
  for (std::size_t late = 0; late <= static_cast<std::size_t>(ticks_for(slip_time, game.tick_time())); ++late) {
    EXPECT_TRUE(survives(game, own.first(late), escape.inputs)) << death.tick << " late " << late;
    EXPECT_TRUE(survives(game, own.first(late), std::span(escape.inputs).subspan(late)))
        << death.tick << " late " << late;
  }
}

TEST(Coach, EveryEscapeInEveryGameWorksOnTimeAndLate) {
  for (const GameInfo* info : all_games()) {
    int escapes = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      SCOPED_TRACE(concat(info->name, " seed ", seed));
      Review review = review_of({.game = std::string(info->name), .random_mazes = seed == 2, .level = 3, .seed = seed},
                                seed == 3 ? "greedy" : "random");
      for (const Death& death : review.deaths()) {
        Game game = review.game_at(death.tick);
        EXPECT_TRUE(game.step(review.inputs()[static_cast<std::size_t>(death.tick)]).has(Event::caught));
        EXPECT_TRUE(death.reason.starts_with(concat(info->ghost_names[death.ghost], " was "))) << death.reason;
        if (death.escape) check_escape(review, death);
        escapes += death.escape ? 1 : 0;
      }
    }
    EXPECT_GE(escapes, 9) << info->name;
  }
}

TEST(Coach, FindsAWayOutOfNineteenInTwentyOfTheBotsArcadeDeaths) {
  for (const char* bot : {"random", "greedy"}) {
    int deaths = 0;
    int escapes = 0;
    for (int seed = 0; seed < amount("WAKKA_GAMES", 14); ++seed) {
      const Review review = review_of({.level = 1 + seed % 7, .seed = static_cast<std::uint64_t>(seed)}, bot);
      deaths += static_cast<int>(review.deaths().size());
      for (const Death& death : review.deaths()) escapes += death.escape ? 1 : 0;
    }
    EXPECT_GE(deaths, 40);
    EXPECT_GE(100 * escapes, 95 * deaths) << bot;
  }
}

TEST(Coach, BlamesTheGhostThatIsOnThePlayer) {
  for (const GameInfo* info : all_games()) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Game game({.game = std::string(info->name), .level = 5, .seed = seed});
      Game played = game;
      for (const Input input : play_with(played, "random", 20'000)) {
        if (!game.step(input).has(Event::caught)) continue;
        Scene scene;
        game.present(scene, info->ticks_per_cell == 1 ? Micros{} : game.duration());
        EXPECT_LE(squared_distance(scene.cast.ghosts()[game.catcher()].spot, scene.cast.player().spot),
                  spots_per_cell * spots_per_cell)
            << info->name << seed;
      }
    }
  }
}

TEST(Coach, SaysSoWhereThereWasNoWayOut) {
  const Review review =
      review_of({.game = "trail", .mazes = {draw_maze("#########\n#P....G.#\n#########")}, .lives = 1}, "idle");
  ASSERT_EQ(review.deaths().size(), 1U);
  EXPECT_FALSE(review.deaths()[0].escape);
  EXPECT_THAT(review.verdict_on(review.deaths()[0]), HasSubstr("no way out"));
}

TEST(Coach, GivesTheSameAnswersInSmallStepsAndInAnyOrder) {
  const Review whole = review_of({.seed = 4}, "greedy");
  Review stepped(Game({.seed = 4}), sticks_in(whole.inputs()));
  int steps = 0;
  for (; !stepped.is_done(); ++steps) stepped.work(1000, 2);
  EXPECT_GT(steps, 20);
  for (std::size_t number = 0; number < whole.deaths().size(); ++number) {
    EXPECT_EQ(stepped.deaths()[number].escape->from, whole.deaths()[number].escape->from);
    EXPECT_EQ(stepped.deaths()[number].escape->inputs, whole.deaths()[number].escape->inputs);
  }
}

TEST(Coach, CountsALateCornerButNotAWaitAtAWall) {
  using Loss = std::pair<std::string, std::string>;
  EXPECT_EQ(review_of({}, {{Input::up, 20}}).losses()[0], Loss("Time lost at 1 corner", "0 frames, 0.0 s"));
  EXPECT_EQ(review_of({}, {{Input::left, 15}, {Input::up, 9}}).losses()[0],
            Loss("Time lost at 1 corner", "5 frames, 0.1 s"));
  EXPECT_EQ(review_of({}, {{Input::left, 200}, {Input::up, 9}}).losses()[0],
            Loss("Time lost at 1 corner", "0 frames, 0.0 s"));
}

TEST(Coach, CountsTheGhostsAndTheFruitThatWereMissed) {
  // The energizer is eaten at once, and the ghost never is.
  const MazePtr maze = draw_maze("##############\n#..o.P......G#\n##############");
  const Review review = review_of({.game = "trail", .mazes = {maze}}, {{Input::left, 40}});
  EXPECT_THAT(review.losses(), testing::ElementsAre(testing::Pair("Ghosts missed", "1 of 1"),
                                                    testing::Pair("Fruit missed", "none on offer")));

  Game game({.seed = 1});
  Game played = game;
  Chances fruit;
  for (const Input input : play_with(played, "greedy", 30'000)) {
    const Events events = game.step(input);
    fruit.offered += events.has(Event::fruit_appeared) ? 1 : 0;
    fruit.taken += events.has(Event::fruit_eaten) ? 1 : 0;
  }
  EXPECT_GT(fruit.offered, fruit.taken);
  EXPECT_EQ(review_of({.seed = 1}, "greedy").losses()[2].second,
            concat(fruit.offered - fruit.taken, " of ", fruit.offered));
}

}  // namespace
}  // namespace wakka
