#include "support/support.hpp"
#include "wakka/wakka.hpp"

namespace wakka::v1 {

TEST(PublicInterface, PlaysCopiesAndReplays) {
  Game game({.game = "chomper", .seed = 3, .options = {{"Skill", "6"}}});
  Bot bot("greedy", game);
  bot.play(game, 20);
  const Game earlier = game;
  while (!game.step(bot.choose(game)).energizer_eaten) ASSERT_FALSE(game.status().over);
  EXPECT_TRUE(game.ghosts().front().edible);

  Game again = Game::from_replay(game.to_replay());
  EXPECT_EQ(again.draw().bytes, game.draw().bytes);
  EXPECT_EQ(again.actions(), game.actions());
  const Game taken = std::move(again);
  again = earlier;
  EXPECT_EQ(again.actions().size(), 20U);
  EXPECT_EQ(taken.status().score, game.status().score);
}

TEST(PublicInterface, SeatsGhosts) {
  Game game({.ghost_seats = {2, 1}});
  EXPECT_THAT(game.ghost_seats(), ElementsAre(1, 2));
  EXPECT_THAT(game.ghost_ways(1), ElementsAre(Action::left));
  EXPECT_THAT(game.ghost_ways(2), IsEmpty());
  game.step_seats({Action::right, Action::up}, 30);
  EXPECT_EQ(game.ghosts()[0].heading, Action::up);

  Bot runner("greedy", game);
  GhostBot hunters("hunter", game);
  while (game.status().tick < 600) {
    Actions actions = hunters.choose(game);
    actions[0] = runner.choose(game);
    game.step_seats(actions);
  }
  const Game again = Game::from_replay(game.to_replay());
  EXPECT_EQ(again.seat_actions(), game.seat_actions());
  EXPECT_EQ(again.seat_actions().front(), (Actions{Action::right, Action::up}));
  EXPECT_EQ(again.draw().bytes, game.draw().bytes);

  EXPECT_THROW(game.step_seats({Action::none, Action::none, Action::none, Action::up}), std::runtime_error);
  EXPECT_THROW(Game({.ghost_seats = {0}}), std::runtime_error);
  EXPECT_THROW(Game({.game = "chomper", .ghost_seats = {3}}), std::runtime_error);
  EXPECT_THROW(GhostBot("greedy", game), std::runtime_error);
}

TEST(PublicInterface, PlaysOnFromAReplayOfTwoPlayers) {
  Game game = Game::load_replay(source_path("tests/samples/turns-v2.wakka"));
  game.restart(1);
  Bot("random", game).play(game, 100'000);
  EXPECT_EQ(Game::from_replay(game.to_replay()).status().deaths, 6);
}

TEST(PublicInterface, ThrowsForNonsense) {
  Game game;
  EXPECT_THROW(game.step(static_cast<Action>(5)), std::runtime_error);
  EXPECT_THROW(game.step(Action::up, -1), std::runtime_error);
  EXPECT_THROW(Bot("search", game, -1), std::runtime_error);
  EXPECT_THROW(Game({.maze = "no/such.maze"}), std::runtime_error);
  EXPECT_THROW(Game::from_replay("WAKKA"), std::runtime_error);
}

}  // namespace wakka::v1
