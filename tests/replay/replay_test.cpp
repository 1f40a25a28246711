#include <rapidcheck.h>

#include "replay/recording/recorder.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::string recorded_game(std::int64_t ticks) {
  Game game({.seed = 4});
  return encode_replay(game.setup(), play_with(game, "greedy", ticks));
}

}  // namespace

TEST(Replays, RoundTripWithTheirOwnMazeInAnyGame) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, bool own_maze) {
    wakka::Setup setup{.game = std::string((*rc::gen::elementOf(all_games()))->name),
                       .level = *rc::gen::inRange(1, 257),
                       .seed = seed};
    if (!own_maze) setup.mazes = {std::make_shared<Maze>(generate_maze(seed, 19, 20))};
    Game game(setup);
    const std::vector<Input> inputs = play_with(game, "random", *rc::gen::inRange(0, 800));
    const Replay replay = decode_replay(encode_replay(setup, inputs), "r");
    RC_ASSERT(replay.inputs == as_inputs(inputs));
    RC_ASSERT(verify(replay, "r").status.score == game.status().score);
  }));
}

TEST(Replays, EveryTruncationAndEveryAlteredByteIsAnError) {
  const std::string whole = recorded_game(400);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    EXPECT_THAT(error_of([&] { decode_replay(whole.substr(0, at), "r"); }), HasSubstr("cut short")) << at;
    std::string altered = whole;
    altered[at] ^= 1;
    EXPECT_THROW(decode_replay(altered, "r"), Error) << at;
  }
  EXPECT_THAT(error_of([&] { decode_replay(whole + "x", "r"); }), HasSubstr("goes on after its end"));
}

TEST(Replays, ANewerFormatSaysSo) {
  std::string bytes = recorded_game(10);
  bytes[8] = 4;
  EXPECT_THAT(error_of([&] { decode_replay(bytes, "r"); }), HasSubstr("needs a newer Wakka"));
}

TEST(Replays, VerifyingNamesTheFirstCheckedTickThatDiffers) {
  Replay replay = decode_replay(recorded_game(400), "r");
  std::fill(replay.inputs.begin() + 35, replay.inputs.end(), push(opposite(direction_of(replay.inputs[30].player()))));
  EXPECT_THAT(error_of([&] { verify(replay, "r"); }), HasSubstr("at tick 48, the first check after tick 32"));
}

TEST(Replays, ARecordingCutOffByACrashPlaysUpToItsLastWrite) {
  const Scratch scratch;
  Recorder recorder(scratch / "r.wakka");
  Timeline timeline{Game({})};
  for (int tick = 1; tick <= 360; ++tick) {
    timeline.play(Input::left);
    if (tick % 120 == 0) recorder.update(timeline);
  }
  const std::string bytes = read_file(recorder.path());
  EXPECT_EQ(verify(decode_replay(bytes, "r"), "r").counters.ticks, 360);
  EXPECT_EQ(verify(decode_replay(bytes.substr(0, bytes.size() - 3), "r"), "r").counters.ticks, 240);

  timeline.seek(100);
  timeline.play(Input::right);
  recorder.update(timeline);
  EXPECT_EQ(read_replay(recorder.path()).inputs, timeline.inputs());
}

TEST(Replays, FourHoursFitInAMegabyteEvenIfTheStickNeverRests) {
  std::vector<Input> inputs(4 * 3600 * 606 / 10);
  for (std::size_t at = 0; at < inputs.size(); ++at) inputs[at] = at % 2 == 0 ? Input::left : Input::right;
  EXPECT_LT(encode_replay({.endless_lives = true}, inputs).size(), 1'000'000U);
}

TEST(Replays, OfFormat1StillPlay) {
  for (const char* name : {"arcade", "trail", "pocket", "chomper", "random-maze"}) {
    const Result result = verify(read_replay(source_path(concat("tests/samples/", name, "-v1.wakka"))), name);
    EXPECT_GT(result.status.score, 100) << name;
  }
}

/// They do not hold the minds' pushes, so they fail if a mind or a house rule changes.
TEST(Replays, WithHouseRulesAndEveryMindStillPlay) {
  for (const GameInfo* game : all_games()) {
    for (const std::string_view minds : {"aiming", "wandering"}) {
      const std::string name = concat("tests/samples/", game->name, '-', minds, "-v1.wakka");
      EXPECT_GT(verify(read_replay(source_path(name)), name).status.score, 100) << name;
    }
  }
}

TEST(Timelines, SeekingEitherWayGivesTheGameAsItWas) {
  Game game({.game = "pocket", .endless_lives = true});
  const Game start = game;
  Timeline timeline(start, play_with(game, "random", 80'000));
  for (const int tick : {80'000, 0, 513, 79'999, 40'960, 40'959}) {
    timeline.seek(tick);
    Game direct = start;
    for (const Inputs input : std::span(timeline.inputs()).first(static_cast<std::size_t>(tick))) direct.step(input);
    EXPECT_EQ(timeline.game().save(), direct.save()) << tick;
  }
}

}  // namespace wakka
