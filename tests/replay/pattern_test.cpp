#include "agents/bots/bot.hpp"
#include "core/user_text.hpp"
#include "media/trace_file.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::string normalised(std::string_view text) { return to_text(parse_pattern(text, "p"), ""); }

}  // namespace

TEST(Patterns, ThePublishedOnesClearTheirBoardsOnTheSameFrameAsOnTheMachine) {
  for (const auto& [name, frames] :
       {std::pair{"l1_book", 3440}, {"l9_book", 3089}, {"l21_book", 2895}, {"l21_arromdee", 3809}}) {
    const std::string trace = unpacked(source_path(concat("tests/traces/arcade/pattern_", name, ".tsv.gz")));
    const std::string_view header = lines_of(trace)[2].text;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Game game({.level = read_trace(trace, name).setup.level, .seed = seed});
      EXPECT_THAT(run_pattern(game, parse_pattern(header, name), 10'000).verdict, HasSubstr("Cleared the board"))
          << name;
      EXPECT_EQ(game.tick(), frames) << name;
    }
  }
}

TEST(Patterns, AFailureSaysWhereAndToWhom) {
  Game game({});
  EXPECT_EQ(run_pattern(game, parse_pattern("L@13,26\nU@1,1", "p"), 10'000).verdict,
            "Caught by Inky at 6,26 on tick 713, with 237 dots left; the next move was U@1,1 on line 2, where this "
            "maze has no such turn.");
  EXPECT_EQ(game.status().lives, 2);
}

TEST(Patterns, ReadAlikeHoweverTheyAreTypedOrSaved) {
  const std::string sample = read_file(source_path("tests/samples/pattern-v1.pattern"));
  EXPECT_EQ(normalised(sample), "# \nformat: 1\nL@13,26 U@6,26+2 wait 30 D*12 -*5\nnext\nR@13,26\n");
  for (const std::string& variant : as_people_save_it(sample)) EXPECT_EQ(normalised(variant), normalised(sample));
  EXPECT_EQ(normalised("l @ 13, 26,\tu@6,26 + 2 # turn\nWAIT 30 d*12 -*5 Next r@13,26"), normalised(sample));
}

TEST(Patterns, ErrorsNameTheLineTheColumnAndTheWord) {
  EXPECT_THAT(error_of([] { normalised("L@13,26\nD@6,26 X@1,1"); }), HasSubstr("p:2:8: cannot read 'X@1,1'"));
  EXPECT_THAT(error_of([] { normalised("L@13"); }), HasSubstr("a comma between"));
  EXPECT_THAT(error_of([] { normalised("# nothing"); }), HasSubstr("no moves"));
  EXPECT_THAT(error_of([] { normalised("format: 3\nL@1,1"); }), HasSubstr("newer Wakka"));
}

TEST(Patterns, AnyPlayedBoardBecomesOneThatRepeatsIt) {
  for (const GameInfo* info : all_games()) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Game start({.game = std::string(info->name), .lives = 1, .seed = seed});
      Game played = start;
      std::vector<Input> inputs;
      const auto bot = make_bot(played, {seed % 3 == 0 ? "random" : "greedy"});
      while (played.counters().deaths == 0 && played.tick() < 9000) bot->play(played, played.tick() + 1, &inputs);
      Game repeated = start;
      PatternPlayer pattern_player(parse_pattern(make_pattern_text(start, inputs), "p"));
      while (repeated.tick() < played.tick() && !repeated.status().over) repeated.step(pattern_player.choose(repeated));
      EXPECT_EQ(repeated.fingerprint(), played.fingerprint()) << info->name << " seed " << seed;
    }
  }
}

TEST(Patterns, ASavedTurnNamesTheJunctionAndNotTheCellBeforeIt) {
  for (const int level : {1, 2, 5, 21}) {
    const Game start({.level = level});
    Game game = start;
    const Pattern book = book_pattern(start.setup());
    const Pattern saved = make_pattern(start, run_pattern(game, book, 5000).inputs);
    EXPECT_EQ(to_text(saved, ""), to_text(book, "")) << level;
    for (const Move& move : saved) EXPECT_TRUE(is_possible(move, start)) << to_text(move);
  }
}

TEST(Patterns, CleanCorneringIsSavedAsPlainTurns) {
  const Game start({});
  Game game = start;
  const Pattern pattern = parse_pattern("D@6,26 L@6,29 D@1,29+2 R@1,32", "p");
  EXPECT_EQ(to_text(make_pattern(start, run_pattern(game, pattern, 250).inputs), ""), to_text(pattern, ""));
}

}  // namespace wakka
