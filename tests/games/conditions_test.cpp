#include "games/conditions.hpp"

#include "maze/files/built_in.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Conditions, AreNoneInTheUsualGameWhateverItsSeed) {
  for (const GameInfo* game : all_games()) {
    wakka::Setup setup{.game = std::string(game->name), .seed = 9};
    EXPECT_EQ(conditions_of(Game(setup).setup()), "");
    setup.level = game->versus.level;
    setup.versus = Versus{};
    EXPECT_EQ(conditions_of(Game(with_versus_option(setup)).setup()), "");
  }
}

TEST(Conditions, NameEveryOptionThatIsChanged) {
  for (const GameInfo* game : all_games()) {
    for (const Option& option : game->options) {
      wakka::Setup setup{.game = std::string(game->name)};
      setup.set(
          concat(option.key, '=', option.to_text(option.default_value == option.high ? option.low : option.high)));
      EXPECT_THAT(conditions_of(setup), HasSubstr(std::string(split(option.key, '_').front())));
    }
  }
}

TEST(Conditions, NameAllElseThatBearsOnAScore) {
  wakka::Setup setup{.level = 13, .lives = 99, .options = {{"fast", "true"}, {"bonus_life", "none"}}};
  EXPECT_EQ(conditions_of(setup), "from level 13, 99 lives, no bonus life, fast");
  EXPECT_EQ(conditions_within_top_ten(setup), "from level 13, 99 lives, no bonus life");
  EXPECT_EQ(conditions_of(with_ghosts_seated({.endless_lives = true})), "endless lives, steered ghosts");
  EXPECT_EQ(conditions_of({.random_mazes = true, .lives = 1}), "1 life, random mazes");
  EXPECT_EQ(conditions_of({.game = "trail", .mazes = {built_in_maze("classic")}}), "maze 'Classic'");
  EXPECT_EQ(conditions_of({.level = 3, .versus = Versus{.target = 1000}}), "first to 1,000");
  setup = {};
  setup.use(the_tour());
  EXPECT_EQ(conditions_of(setup), "series 'The Tour'");
}

}  // namespace wakka
