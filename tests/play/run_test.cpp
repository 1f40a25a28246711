// The middle layer, with no screen.

#include "play/referee.hpp"
#include "play/seats.hpp"
#include "store/stamp.hpp"
#include "support/support.hpp"

namespace wakka {

class WithoutAScreen : public testing::Test {
 protected:
  static void play_for(int seconds, wakka::Run& run, Referee& referee) {
    constexpr Micros frame{50'000};
    for (int count = 0; count < 20 * seconds; ++count) {
      run.advance(frame, 100, [&](Events events) { referee.observe(run, events); });
      referee.advance(frame, 100, run);
    }
  }

  Scratch home;
  Store store{{home / "config", home / "data"}, {}};
};

TEST_F(WithoutAScreen, APersonsGameIsPlayedRankedAndKept) {
  const Plan plan{{.lives = 1}, true};
  SeatedRun seated(plan, plan.start({}));
  Referee referee(store, {plan, seated.run.timeline()}, "ADA");
  seated.people->push(seated.run.game(), 0, {.way = Direction::right, .latches = true});
  play_for(7, seated.run, referee);
  EXPECT_EQ(store.library.unfinished_files().size(), 1U);
  play_for(30, seated.run, referee);
  ASSERT_TRUE(referee.is_over(seated.run.game()));
  const Score best = store.scores.best("arcade");
  EXPECT_EQ(best.initials, "ADA");
  EXPECT_EQ(best.points, seated.run.game().status().score);
  EXPECT_EQ(read_replay(referee.verdict().replay).inputs.front().player(), Input::right);
  EXPECT_THAT(store.library.unfinished_files(), IsEmpty());
}

TEST_F(WithoutAScreen, AKillWhileAScoreIsWrittenLeavesTheGameAtThatScore) {
  struct Killed {};
  for (const bool is_left_early : {true, false}) {
    const Folders folders{home / "config", home / (is_left_early ? "left" : "over")};
    const Plan plan{{.lives = 1}, true};
    SeatedRun seated(plan, plan.start({}));
    // The score cannot be written, and the program ends as it says so.
    save_file(folders.scores(), "");
    Store dying(folders, [](const auto& /*news*/) { throw Killed{}; });
    Referee referee(dying, {plan, seated.run.timeline()}, "ADA");
    const auto play = [&] {
      play_for(is_left_early ? 7 : 30, seated.run, referee);
      referee.keep(seated.run, Referee::Stage::left);
    };
    EXPECT_THROW(play(), Killed);

    remove_file(folders.scores());
    Store next(folders, {});
    ASSERT_EQ(next.library.unfinished_files().size(), 1U);
    const Path game = next.library.unfinished_files().front();
    EXPECT_EQ(std::ssize(read_replay(game).inputs), seated.run.game().tick());
    give_up_game(next, game, "ADA");
    EXPECT_THAT(next.scores.top("arcade"), testing::ElementsAre(testing::Field(&Score::points, 70)));
  }
}

TEST(Stamps, SortByTheTrueTimeAfterAFlightWest) {
  using namespace std::chrono_literals;
  const Instant takeoff = parse_date("2031-05-17") + 11h + 45min;
  const std::vector<Path> names{stamp_for(takeoff + 5h + 1us, -7h), stamp_for(takeoff + 5h, -210min),
                                stamp_for(takeoff, 9h), "no-stamp"};
  EXPECT_EQ(newest_first({names[3], names[2], names[0], names[1]}), names);
  EXPECT_EQ(stamp_in(text_of(names[2])).value_or(Stamp{}).in_words(), "2031-05-17 20:45");
  EXPECT_EQ(stamp_in(text_of(names[1])).value_or(Stamp{}).instant, takeoff + 5h);
}

}  // namespace wakka
