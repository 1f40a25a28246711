#ifdef WAKKA_FAST

#include "agents/learning/fast/features.hpp"

#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka::features {

TEST(Features, AreTheSameToTheBitFromThePlainWriterAndTheFastOne) {
  Random random(3);
  for (int round = 0; round < 120; ++round) {
    wakka::Setup setup{.game = std::string(all_games()[static_cast<std::size_t>(round % 4)]->name),
                       .level = round == 0 ? 256 : random.between(1, 40),
                       .lives = random.between(1, 14),
                       .seed = random.next()};
    if (round % 3 == 1) setup.mazes = {wild_maze(random)};
    if (round % 3 == 2)
      setup.mazes = {std::make_shared<Maze>(generate_maze(random.next(), random.between(18, 50), 40))};
    Game game(setup);
    for (int look = 0; look < 80; ++look) {
      play_with(game, round / 4 % 2 == 0 ? "greedy" : "random", 23);
      game.visit([&](const auto& match) {
        const auto food = static_cast<std::size_t>(match.maze().food_count());
        std::vector<float> plain(before_food + food, 7);
        std::vector<float> quick(before_food + food, 9);
        write_all_but_food(match, plain.data());
        write_food(match.state.food, food, plain.data() + before_food);
        fast::write_all_but_food(match, quick.data());
        fast::write_food(match.state.food, food, quick.data() + before_food);
        const auto bits = [](float number) { return std::bit_cast<std::uint32_t>(number); };
        const auto differs = std::ranges::mismatch(plain, quick, {}, bits, bits).in1;
        EXPECT_EQ(differs - plain.begin(), std::ssize(plain)) << setup.game << ", round " << round;
      });
      if (HasFailure()) return;
    }
  }
}

}  // namespace wakka::features

#endif
