#include "agents/coach/tolerance.hpp"

#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

Pattern ninth_key_pattern() { return read_pattern(source_path("tests/release-1/patterns/turns-line.txt")); }

bool clears(Game game, const Pattern& pattern) {
  PatternPlayer player(pattern);
  return play_out(game, player, 1, 10'000) == PatternEnd::cleared;
}

}  // namespace

TEST(Tolerance, TheFatalPressesAreThoseThatFailWhenWrittenIntoThePattern) {
  const Game start({.level = 21});
  const Pattern pattern = ninth_key_pattern();
  std::vector<std::pair<std::size_t, int>> written;
  for (std::size_t move = 0; move < pattern.size(); ++move) {
    for (int late = 1; late <= most_ticks_late; ++late) {
      Pattern sloppy = pattern;
      sloppy[move].ticks += late;
      if (!clears(start, sloppy)) written.emplace_back(move, late);
    }
  }
  ToleranceCheck check(start, pattern, ToleranceCheck::Scope::only_fatal_presses);
  check.finish();
  std::vector<std::pair<std::size_t, int>> found;
  for (const auto [move, late] : check.fatal()) found.emplace_back(move, late);
  EXPECT_GT(written.size(), 20U);
  EXPECT_THAT(found, testing::UnorderedElementsAreArray(written));
}

TEST(Tolerance, IsTheShareOfPatternsWithLateTurnsWrittenInThatClear) {
  const Game start({.level = 21});
  ToleranceCheck check(start, ninth_key_pattern());
  check.finish();
  constexpr int plays = 600;
  Random random(1);
  for (std::size_t hand = 0; hand < percents_late.size(); ++hand) {
    int cleared = 0;
    for (int play = 0; play < plays; ++play) {
      Pattern sloppy = ninth_key_pattern();
      for (Move& move : sloppy) move.ticks += random.percent(percents_late[hand]) ? random.between(1, 4) : 0;
      cleared += clears(start, sloppy) ? 1 : 0;
    }
    // Three standard errors, at the shares that this pattern has.
    EXPECT_NEAR(check.tolerance()[hand], static_cast<double>(cleared) / plays, hand == 0 ? 0.075 : 0.03);
  }
}

TEST(Tolerance, IsTheSameWhenWorkedOutALittleAtATime) {
  ToleranceCheck at_once(Game({.level = 21}), ninth_key_pattern());
  ToleranceCheck slowly = at_once;
  at_once.finish();
  while (!slowly.is_done()) slowly.work(5000);
  EXPECT_EQ(slowly.tolerance(), at_once.tolerance());
  EXPECT_EQ(slowly.fatal().size(), at_once.fatal().size());
}

TEST(Tolerance, APatternThatFailsAnywayHasNoFatalPress) {
  ToleranceCheck check(Game({}), parse_pattern("U@12,26 L@12,23", "p"));
  check.finish();
  EXPECT_THAT(check.tolerance(), ElementsAre(0, 0));
  EXPECT_THAT(check.fatal(), IsEmpty());
}

// The book's tolerances take too long under the sanitizers, so tests/program/test_patterns.py has them.
TEST(PatternBook, ClearsEveryLevelWithPlainTurnsAndBothFruitsOnEveryClock) {
  for (int level = 1; level <= levels_in_the_book + 1; ++level) {
    const Pattern pattern = book_pattern({.level = level});
    for (const Move& move : pattern) EXPECT_TRUE(move.kind == Move::Kind::turn && move.ticks == 0) << to_text(move);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Game game({.level = level, .seed = seed});
      const PatternRun run = run_pattern(game, pattern, 4500);
      EXPECT_EQ(run.end, PatternEnd::cleared) << level;
      EXPECT_EQ(run.fruits, 2) << level;
      EXPECT_EQ(run.reversals, 0) << level;
    }
  }
}

TEST(PatternBook, PlaysAWholeGameToTheSplitScreenOnEitherDifficulty) {
  for (const char* difficulty : {"normal", "hard"}) {
    Game game({.options = {{"difficulty", difficulty}}});
    PatternPlayer player(book_patterns_from(game.setup()));
    EXPECT_EQ(play_out(game, player, 255, max_recorded_ticks), PatternEnd::cleared) << game.status().level;
  }
}

TEST(PatternBook, SaysWhyItHasNoPattern) {
  EXPECT_THAT(error_of([] { book_pattern({.game = "trail"}); }), HasSubstr("arcade game only"));
  EXPECT_THAT(error_of([] { book_pattern({.random_mazes = true}); }), HasSubstr("none for this maze"));
  EXPECT_THAT(error_of([] { book_pattern({.options = {{"fast", "true"}}}); }), HasSubstr("the fast game"));
  EXPECT_THAT(error_of([] { book_pattern({.level = 256}); }), HasSubstr("cannot be cleared"));
}

}  // namespace wakka
