#include "support/environment_digest.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Environments, SayTheSameOnAnyNumberOfThreads) {
  for (const GameInfo* game : all_games()) {
    for (const ObservationType observation_type :
         {ObservationType::features, ObservationType::planes, ObservationType::rgb, ObservationType::grey,
          ObservationType::atari, ObservationType::planes_and_features}) {
      TaskOptions options{.mazes = {{.setup = {.game = std::string(game->name)}, .generated = game->name == "chomper"}},
                          .maze_seeds = {0, 9},
                          .observation_type = observation_type,
                          .frame_skip = 9,
                          .most_steps = 20};
      if (game->name == "arcade") options.mazes[0].setup.level = 256;
      EXPECT_EQ(digest_of(options, 1), digest_of(options, 3)) << game->name;
    }
  }
}

}  // namespace wakka
