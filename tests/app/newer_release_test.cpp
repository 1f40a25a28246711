// What a later release has written is used as far as it can be, and never changed.

#include "store/game_record.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class ANewerRelease : public AppDriver {
 protected:
  void SetUp() override {
    restart();
    play();
    wait_ms(1500);
    discard();
    replay = files_in(folders().unfinished_games()).at(0);
  }

  Path replay;
};

TEST_F(ANewerRelease, KeepsItsLabelAndTheGameThatGoesWithIt) {
  const Path label = files_in(folders().labels() / "unfinished").at(0);
  const std::string newer = "format: 2\nname: Mine\nunfinished: true\nrescued: true\nmood: sunny\n";
  write_file(label, newer);
  screens().open(route::Home{});
  offer_what_was_rescued(context());
  choose("Replays");
  wait_ms(100);
  EXPECT_EQ(page().rows.front().label, "Mine");
  choose("Mine", "o");
  choose("Delete");
  EXPECT_THAT(page().toast, HasSubstr("saved by a newer Wakka"));
  const Entry entry = store().library.stored(Shelf::replays, replay);
  EXPECT_THAT(error_of([&] { store().library.rename(entry, "Other"); }), HasSubstr("newer"));
  store().library.keep(entry);
  for (std::size_t game = 0; game <= practice_games_kept; ++game) {
    start({});
    type("enter");
    wait_ms(100);
    screens().close();
  }
  EXPECT_EQ(read_file(label), newer);
  EXPECT_TRUE(file_exists(replay));
}

TEST_F(ANewerRelease, KeepsItsScoreWhenTheGameIsContinued) {
  const Path score = files_in(folders().scores() / "arcade").at(0);
  ASSERT_EQ(extension_of(score), "score");
  const std::string newer = "format: 2\npoints: 70\nmood: sunny\n";
  write_file(score, newer);
  save_file(folders().fallback / "scores/arcade" / score.filename(), "format: 1\nlevel: 1\npoints: 10\n");
  restart();
  screens().open(route::Continue{replay});
  type("right");
  wait_ms(3000);
  restart();
  EXPECT_EQ(read_file(score), newer);
  EXPECT_GT(store().scores.best("arcade").points, 70);
}

}  // namespace wakka
