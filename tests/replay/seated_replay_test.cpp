#include <rapidcheck.h>

#include "replay/recording/recorder.hpp"
#include "replay/recording/solo.hpp"
#include "replay/setup_text.hpp"
#include "replay/trace/trace.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::string trace_of(const TraceInput& input) {
  std::string text;
  write_trace(input, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace

TEST(SeatedReplays, AreOfFormat2AndComeBackFromAReplayAndFromATrace) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const wakka::Setup solo{.game = std::string((*rc::gen::elementOf(all_games()))->name), .seed = seed};
    Game game(*rc::gen::elementOf(with_several_seats(solo)));
    const std::vector<Inputs> inputs = play_at_random(game, *rc::gen::inRange(0, 1200));
    const std::string bytes = encode_replay(game.setup(), inputs);
    RC_ASSERT(bytes[8] == 2);
    RC_ASSERT(encode_replay(solo, inputs)[8] == 1);
    const Replay replay = decode_replay(bytes, "r");
    RC_ASSERT(replay.inputs == inputs);
    RC_ASSERT(play_again(replay, "r").save() == game.save());
    const std::string trace = trace_of({replay.setup, replay.inputs});
    RC_ASSERT(trace_of(read_trace(trace, "t")) == trace);
  }));
}

TEST(SeatedReplays, VerifyingNoticesAnotherStickInAGhostsSeat) {
  Game game({.seated_ghosts = 1});
  Replay replay = decode_replay(encode_replay(game.setup(), play_at_random(game, 400)), "r");
  for (Inputs& inputs : replay.inputs) inputs.set(seat_of_ghost(0), Input::down);
  EXPECT_THAT(error_of([&] { verify(replay, "r"); }), HasSubstr("differs from the recording"));
}

TEST(SeatedReplays, FitTheSizeLimitForADayEvenIfNoStickEverRests) {
  const wakka::Setup setup = with_ghosts_seated({.endless_lives = true});
  Random random(1);
  std::vector<Inputs> inputs(max_recorded_ticks / 100);
  std::ranges::generate(inputs, [&] { return random_sticks(random); });
  EXPECT_LT(100 * encode_replay(setup, inputs).size(), replay_limit.bytes());
}

TEST(SeatedReplays, AreWrittenAsTheyGoAndRewound) {
  const Scratch scratch;
  for (const wakka::Setup& setup : with_several_seats({.game = "pocket", .lives = 20})) {
    Game game(setup);
    Timeline timeline{Game(setup)};
    Recorder recorder(scratch / "r.wakka");
    std::string at_700;
    for (const Inputs inputs : play_at_random(game, 1500)) {
      timeline.play(inputs);
      if (timeline.length() % 500 == 0) recorder.update(timeline);
      if (timeline.length() == 700) at_700 = timeline.game().save();
    }
    EXPECT_EQ(play_again(read_replay(recorder.path()), "r").save(), game.save());
    timeline.seek(700);
    EXPECT_EQ(timeline.game().save(), at_700);
  }
}

TEST(SeatedReplays, OfFormat2StillPlay) {
  const auto sample = [](const std::string& name) {
    return play_again(read_replay(source_path(concat("tests/samples/", name, "-v2.wakka"))), name);
  };
  EXPECT_EQ(sample("ghosts").seated_ghosts().count(), 4U);
  EXPECT_EQ(sample("turns").counters().deaths, 6);
  for (const GameInfo* game : all_games())
    EXPECT_GE(sample(concat("versus-", game->name)).best_score(), game->versus.target) << game->name;
}

TEST(SeatedTraces, ReadAsPeopleSaveThemAndNameABadStick) {
  const std::string text =
      "# seated-ghosts: 1, 3\nframe\tstick\tStick3\tstick1\tstick2\n0\tL\tu\t-\tnotes\n1\t-\tR\tD\t\n";
  for (const std::string& saved : as_people_save_it(text)) {
    const TraceInput trace = read_trace(saved, "t");
    EXPECT_EQ(trace.setup.seated_ghosts, 0b101);
    EXPECT_THAT(sticks_in(trace.sticks, 1), ElementsAre(Input::none, Input::down));
    EXPECT_THAT(sticks_in(trace.sticks, 3), ElementsAre(Input::up, Input::right));
  }
  EXPECT_THAT(error_of([&] { read_trace(text + "2\tL\tX\t-\t\n", "t"); }),
              HasSubstr("t:5: the stick3 must be U, L, D, R or -"));
  EXPECT_THAT(error_of([&] { read_trace("# seated-ghosts: 5\nstick\n", "t"); }),
              HasSubstr("t:1: seated-ghosts must be numbers from 1 to 4"));
}

}  // namespace wakka
