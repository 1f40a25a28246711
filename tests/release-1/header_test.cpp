// A program written against the header of release 1. It uses every member, and its answers are that release's.

#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <stdexcept>
#include <type_traits>
#include <wakka/wakka.hpp>

namespace release_1 {
namespace {

namespace api = wakka::v1;

const std::filesystem::path pinned = std::filesystem::path(WAKKA_SOURCE_DIR) / "tests/release-1";

class Digest {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((value_ = value_ * 1'000'003 + static_cast<std::uint64_t>(numbers)), ...);
  }
  void add_figure(const api::Figure& figure) {
    add(static_cast<std::int64_t>(figure.x * 96), static_cast<std::int64_t>(figure.y * 96), figure.heading,
        figure.edible, figure.eyes, figure.indoors);
  }
  void add_raster(const api::Raster& raster) {
    add(raster.width, raster.height, raster.channels);
    for (const std::uint8_t byte : raster.bytes) add(byte);
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

/// Plays a stored game again by its actions, and reads everything after each.
std::uint64_t digest_of(const api::Setup& setup, const std::string& replay) {
  const api::Game stored = api::Game::load_replay(pinned / "replays" / replay);
  api::Game game(setup);
  Digest digest;
  digest.add(game.name().size(), game.seed(), game.ticks_per_cell());
  for (const api::Action action : stored.actions()) {
    const api::Events events = game.step(action);
    digest.add(events.dot_eaten, events.energizer_eaten, events.fruit_eaten, events.ghost_eaten, events.extra_life,
               events.caught, events.level_cleared, events.game_over);
    const api::Status status = game.status();
    digest.add(status.tick, status.score, status.level, status.lives, status.deaths, status.levels_cleared,
               status.playing, status.over);
    digest.add_figure(game.player());
    for (const api::Figure& ghost : game.ghosts()) digest.add_figure(ghost);
    if (const std::optional<api::Figure> fruit = game.fruit()) digest.add_figure(*fruit);
  }
  digest.add_raster(game.dots());
  digest.add_raster(game.exits());
  EXPECT_EQ(game.to_replay(), stored.to_replay());
  return digest.value();
}

}  // namespace

TEST(Release1Header, GivesTheSameReadings) {
  EXPECT_EQ(digest_of({"arcade", "", 0, 5, 3, {{"clock", "37"}}}, "arcade-clock.wakka"), 9149570607834528265U);
  EXPECT_EQ(
      digest_of({.game = "trail", .maze = "random", .seed = 22, .level = 2, .lives = 5}, "trail-random-mazes.wakka"),
      13164856550465185399U);
  EXPECT_EQ(digest_of({.game = "pocket", .seed = 21}, "pocket.wakka"), 2120673793681534224U);
  EXPECT_EQ(digest_of({.game = "chomper", .maze = (pinned / "mazes/imported.lay").string(), .seed = 23, .level = 3},
                      "chomper-imported-lay.wakka"),
            8642162824501613964U);
}

TEST(Release1Header, CopiesRestartsDrawsAndSaves) {
  static_assert(std::is_nothrow_move_constructible_v<api::Game> && std::is_nothrow_move_assignable_v<api::Bot>);
  static_assert(static_cast<int>(api::Action::none) == 0 && static_cast<int>(api::Action::right) == 1 &&
                static_cast<int>(api::Action::down) == 2 && static_cast<int>(api::Action::left) == 3 &&
                static_cast<int>(api::Action::up) == 4);
  api::Game game;
  EXPECT_TRUE(game.step(api::Action::left, 100).dot_eaten);
  api::Game copy = game;
  game.restart(7);
  EXPECT_EQ(game.seed(), 7U);
  EXPECT_EQ(game.status().tick, 0);
  game = copy;
  EXPECT_EQ(game.status().score, 70);

  api::Bot bot("random", game, 100);
  bot.play(game, 50);
  game.step(bot.choose(game));
  for (const char* name : {"idle", "greedy", "search"}) api::Bot(name, copy).play(copy, 1);
  EXPECT_EQ(copy.status().tick, 103);

  const api::Raster picture = game.draw();
  EXPECT_EQ(std::tuple(picture.width, picture.height, picture.channels), std::tuple(224, 288, 3));
  EXPECT_GT(game.draw_text().size(), game.draw_text(false).size());

  const std::filesystem::path file =
      std::filesystem::path(testing::TempDir()) / ("wakka-" + std::to_string(std::random_device()()) + ".wakka");
  game.save_replay(file);
  EXPECT_EQ(api::Game::load_replay(file).status().tick, 151);
  std::filesystem::remove(file);
  EXPECT_EQ(api::Game::from_replay(game.to_replay()).actions(), game.actions());
  EXPECT_THROW(api::Game({.game = "pong"}), std::runtime_error);
}

}  // namespace release_1
