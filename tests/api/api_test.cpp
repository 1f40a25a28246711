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

TEST(PublicInterface, ThrowsForNonsense) {
  Game game;
  EXPECT_THROW(game.step(static_cast<Action>(5)), std::runtime_error);
  EXPECT_THROW(game.step(Action::up, -1), std::runtime_error);
  EXPECT_THROW(Bot("search", game, -1), std::runtime_error);
  EXPECT_THROW(Game({.maze = "no/such.maze"}), std::runtime_error);
  EXPECT_THROW(Game::from_replay("WAKKA"), std::runtime_error);
}

}  // namespace wakka::v1
