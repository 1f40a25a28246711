#include "media/trace_file.hpp"
#include "support/support.hpp"
#include "support/trace_difference.hpp"

namespace wakka::chomper {
namespace {

Game chomper_game(bool faithful) {
  return Game({.game = "chomper", .seed = 9, .options = {{"faithful", faithful ? "true" : "false"}}});
}
State& state_in(Game& game) { return game.match<Match<Rules>>().state; }

}  // namespace

TEST(Chomper, SinclairsGeneratorVisitsEverySeed) {
  std::uint16_t seed = 0;
  EXPECT_EQ(draw(seed), 74);
  int period = 1;
  for (; seed != 0; ++period) draw(seed);
  EXPECT_EQ(period, 65'536);
}

TEST(Chomper, TheRepairedGameEndsFrightWithTheLevel) {
  for (const bool faithful : {true, false}) {
    Game game = chomper_game(faithful);
    state_in(game).count = 5;
    state_in(game).target = 1;
    EXPECT_TRUE(game.step(Input::right).has(Event::level_cleared));
    EXPECT_EQ(game.cast().ghosts()[0].edible, faithful);
  }
}

TEST(Chomper, TheRepairedGameEatsBothGhostsAtOnce) {
  for (const bool faithful : {true, false}) {
    Game game = chomper_game(faithful);
    State& state = state_in(game);
    state.count = 5;
    state.ghosts = {state.player, state.player};
    game.step(Input::none);
    EXPECT_EQ(state.score, faithful ? 10 : 20);
  }
}

TEST(Chomper, TracesThatMeetNoRepairHoldUnderBothRuleSets) {
  for (const char* name : {"01-skill1-power-on-idle", "02-skill2-random-stick", "03-skill3-tunnels", "05-skill5-cherry",
                           "11-skill5-cherry-takes-last-dot"}) {
    const Path path = source_path(concat("tests/traces/chomper/", name, ".tsv.gz"));
    TraceInput input = read_trace_file(path);
    input.setup.set("faithful=false");
    std::string ours;
    write_trace(input, [&](std::string_view piece) { ours += piece; });
    EXPECT_EQ(first_difference(unpacked(path), ours), std::nullopt) << name;
  }
}

TEST(Chomper, APassTakes150MsOrFaithfully500PlusItsBeeps) {
  for (const auto& [faithful, millis] : {std::pair{false, 150}, {true, 550}}) {
    Game game = chomper_game(faithful);
    EXPECT_EQ(game.step(Input::right), Events(Event::dot_eaten));
    EXPECT_EQ(to_millis(game.duration()), millis);
  }
  Game quick({.game = "chomper", .options = {{"pace", "80"}}});
  quick.step(Input::right);
  EXPECT_EQ(to_millis(quick.duration()), 80);
}

TEST(Chomper, AFinishedLevelShowsTheChaseAndThenDrawsTheMaze) {
  Game game = chomper_game(false);
  state_in(game).target = 1;
  game.step(Input::right);
  Scene scene;
  game.describe(scene, std::chrono::seconds(1));
  EXPECT_EQ(scene.show, "chase");
  game.describe(scene, std::chrono::milliseconds(2700 + 500));
  EXPECT_EQ(scene.rows_drawn, 11);
}

TEST(Chomper, TheListingShowsOneLifeAtGameOver) {
  for (const bool faithful : {true, false}) {
    Game game = chomper_game(faithful);
    play_with(game, "idle", 1000);
    Scene scene;
    game.describe(scene, game.duration());
    EXPECT_EQ(scene.banner, Banner::game_over);
    EXPECT_EQ(scene.board.lives, faithful ? 1 : 0);
  }
}

}  // namespace wakka::chomper
