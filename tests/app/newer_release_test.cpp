// What a later release has written is used as far as it can be, and never changed.

#include "app/library/library_screen.hpp"
#include "app/library/rescue.hpp"
#include "app/screens/main_menu.hpp"
#include "app/storage/game_log.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class ANewerRelease : public AppDriver {
 protected:
  void SetUp() override {
    restart();
    play();
    wait_ms(1500);
    discard();
    replay = files_in(folders().recent_replays()).at(0);
  }

  Path replay;
};

TEST_F(ANewerRelease, KeepsItsLabelAndTheGameThatGoesWithIt) {
  const Path label = files_in(folders().labels() / "recent").at(0);
  const std::string newer = "format: 2\nname: Mine\nunfinished: true\nrescued: true\nmood: sunny\n";
  write_file(label, newer);
  shell().open<MainMenu>();
  offer_what_was_rescued(shell());
  choose("Replays");
  wait_ms(100);
  EXPECT_EQ(page().rows.back().label, "Mine");
  choose("Mine", "o");
  choose("Delete");
  EXPECT_THAT(page().toast, HasSubstr("saved by a newer Wakka"));
  const Entry entry = shell().library().stored(Shelf::replays, replay);
  EXPECT_THAT(error_of([&] { shell().library().rename(entry, "Other"); }), HasSubstr("newer"));
  shell().library().keep(entry);
  for (std::size_t game = 0; game <= recent_replays_kept; ++game) {
    start_game(shell(), {});
    type("enter");
    wait_ms(100);
    shell().close();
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
  continue_game(shell(), replay);
  type("right");
  wait_ms(3000);
  restart();
  EXPECT_EQ(read_file(score), newer);
  EXPECT_GT(shell().scores().best("arcade").points, 70);
}

}  // namespace wakka
