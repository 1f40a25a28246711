// The fast path against the plain rules.

#ifdef WAKKA_FAST

#include "agents/bots/bot.hpp"
#include "core/fields.hpp"
#include "replay/trace/trace.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka::arcade {
namespace {

/// Lists every number of a state, so that a difference can be named.
struct Numbers : FieldVisitor<Numbers> {
  explicit Numbers(const State& state) { (*this)(state); }

  template <class Value>
  void number(Value value) {
    all.at(count++) = static_cast<std::int64_t>(value);
  }

  std::array<std::int64_t, 320> all{};
  std::size_t count = 0;
};

/// Plays one game three times over: by the plain rules, by the fast path a tick at a time, and by the fast path in
/// holds of any length.
class Comparison {
 public:
  explicit Comparison(const Setup& setup) : stepped_(setup), held_(match()), plain_(match().state) {}

  const Game& game() const { return stepped_; }

  void hold(Input stick, int ticks) {
    while (ticks > 0 && !match().status().over && !testing::Test::HasFailure()) {
      const HoldResult held = held_.hold(stick, ticks);
      ASSERT_TRUE(held.ticks >= 1 && held.ticks <= ticks);
      for (int tick = 1; tick <= held.ticks; ++tick) step(stick, tick == held.ticks ? held.events : Events());
      expect_same(held_.state, "after a hold");
      ASSERT_EQ(hash_of(held_.counters), hash_of(match().counters));
      ticks -= held.ticks;
      long_holds += held.ticks > 1 ? 1 : 0;
    }
  }

  void steer_ghost(std::size_t ghost, Direction pushed) {
    const Rules& rules = *match().rules;
    for (Match<Rules>* fast : {&match(), &held_}) rules.steer_ghost(fast->state, ghost, pushed);
    change_plan(plain_.ghosts[ghost], rules.board(plain_), pushed);
  }

  std::int64_t fast_frames = 0;  ///< Those that began and ended under one forecast, so that no plain frame was played.
  std::int64_t long_holds = 0;

 private:
  Match<Rules>& match() { return stepped_.match<Match<Rules>>(); }

  void step(Input stick, Events of_the_hold) {
    const int forecast_frames = match().state.forecast.frames;
    const Events events = match().rules->PlainRules::step(plain_, stick);
    EXPECT_EQ(match().step(stick), events) << "tick " << stepped_.tick();
    EXPECT_EQ(of_the_hold, events) << "tick " << stepped_.tick();
    expect_same(match().state, "after a step");
    fast_frames += forecast_frames > 1 && match().state.forecast.frames == forecast_frames - 1 ? 1 : 0;
  }

  void expect_same(const State& fast, std::string_view when) const {
    const Numbers ours(fast);
    const Numbers plain(plain_);
    if (ours.all == plain.all) return;
    const auto [got, wanted] = std::ranges::mismatch(ours.all, plain.all);
    FAIL() << "tick " << stepped_.tick() << ", " << when << ": number " << got - ours.all.begin() << " of the state is "
           << *got << " and should be " << *wanted;
  }

  Game stepped_;
  Match<Rules> held_;
  State plain_;
};

}  // namespace

class FastPath : public testing::Test {
 protected:
  /// The greedy bot clears boards and eats ghosts. A wild stick between its moves finds the odd corners.
  void compare(wakka::Setup setup, int ticks) {
    setup.endless_lives = true;
    setup.seed = random.next();
    SCOPED_TRACE(concat("level ", setup.level, ", seed ", setup.seed));
    Comparison comparison(setup);
    const auto bot = make_bot(comparison.game(), {"greedy"});
    const int wildness = std::array{0, 3, 100}[static_cast<std::size_t>(random.below(3))];
    while (comparison.game().tick() < ticks && !HasFailure()) {
      if (random.percent(wildness) || !comparison.game().status().playing) {
        comparison.hold(static_cast<Input>(random.below(input_count)), random.between(1, random.percent(5) ? 300 : 20));
      } else {
        comparison.hold(bot->choose(comparison.game()), random.between(1, 3));
      }
    }
    count(comparison);
  }

  void count(const Comparison& comparison) {
    frames_ += comparison.game().counters().play_ticks;
    fast_frames_ += comparison.fast_frames;
    long_holds_ += comparison.long_holds;
  }

  void expect_that_it_played(int percent) const {
    EXPECT_GT(100 * fast_frames_, percent * frames_) << "too few frames were played by the fast path";
    EXPECT_GT(long_holds_, 0);
  }

  static int rounds() { return amount("WAKKA_FAST_ROUNDS", 1); }

  Random random{1980};

 private:
  std::int64_t frames_ = 0;
  std::int64_t fast_frames_ = 0;
  std::int64_t long_holds_ = 0;
};

TEST_F(FastPath, EqualsTheRulesOnAll21Levels) {
  for (int game = 0; game < 42 * rounds(); ++game) compare({.level = 1 + game % 21}, 5000);
  expect_that_it_played(80);
}

TEST_F(FastPath, EqualsTheRulesOnLevel256) {
  for (int game = 0; game < 8 * rounds(); ++game) compare({.level = split_screen_level}, 5000);
  expect_that_it_played(10);
}

TEST_F(FastPath, EqualsTheRulesWithEverySwitch) {
  for (int game = 0; game < 16 * rounds(); ++game) {
    compare({.level = random.between(1, 21),
             .options = {{"difficulty", difficulty_option.to_text(game % 2)},
                         {"fast", fast_option.to_text(game / 2 % 2)},
                         {"bonus_life", bonus_life_option.to_text(game / 4 % 4)}}},
            4000);
  }
  expect_that_it_played(70);
}

TEST_F(FastPath, EqualsTheRulesWithAnyHouseRules) {
  for (int game = 0; game < 60 * rounds(); ++game) {
    wakka::Setup setup{.level = game % 10 == 0 ? split_screen_level : random.between(1, 21)};
    if (game % 3 == 2) setup.mazes = {wild_maze(random)};
    compare(with_any_house_rules(setup, random, false), 2500);
  }
  expect_that_it_played(60);
}

TEST_F(FastPath, EqualsTheRulesOnGeneratedMazes) {
  for (int game = 0; game < 8 * rounds(); ++game) {
    compare({.random_mazes = true, .level = random.between(1, 21)}, 5000);
    compare({.mazes = {std::make_shared<Maze>(generate_maze(random.next(), random.between(18, 60), 40))}}, 3000);
  }
  expect_that_it_played(80);
}

TEST_F(FastPath, EqualsTheRulesOnImportedMazes) {
  for (const MazePtr& maze : imported_mazes()) {
    SCOPED_TRACE(maze->plan().name);
    for (int game = 0; game < rounds(); ++game) compare({.mazes = {maze}, .level = random.between(1, 21)}, 2500);
  }
  expect_that_it_played(60);
}

TEST_F(FastPath, EqualsTheRulesOnOddMazes) {
  for (int game = 0; game < 150 * rounds(); ++game) {
    compare({.mazes = {wild_maze(random)},
             .level = random.between(1, 21),
             .options = {{"fast", fast_option.to_text(game % 5 / 4)}}},
            1200);
  }
  expect_that_it_played(40);
}

TEST_F(FastPath, EqualsTheRulesWithSticksInTheGhostsSeats) {
  for (int game = 0; game < 20 * rounds(); ++game) {
    Comparison comparison({.random_mazes = game % 3 == 2, .level = random.between(1, 21), .seed = random.next()});
    for (int turn = 0; turn < 400; ++turn) {
      comparison.steer_ghost(static_cast<std::size_t>(random.below(4)), static_cast<Direction>(random.below(4)));
      comparison.hold(push(static_cast<Direction>(random.below(4))), random.between(1, 12));
    }
    count(comparison);
  }
  expect_that_it_played(20);
}

TEST_F(FastPath, EqualsTheRulesWhileAGhostStrays) {
  // Clyde is eaten in the doorway on frame 612 of this trace, and strays for about 700 more.
  const TraceInput trace = read_trace(unpacked(source_path("tests/traces/arcade/rare_stray_wrap_l2.tsv.gz")), "trace");
  for (int game = 0; game < 40 * rounds(); ++game) {
    Comparison comparison(trace.setup);
    for (const Inputs sticks : std::span(trace.sticks).first(static_cast<std::size_t>(random.between(613, 900))))
      comparison.hold(sticks.player(), 1);
    for (int turn = 0; turn < 60; ++turn)
      comparison.hold(static_cast<Input>(random.below(input_count)), random.between(1, 24));
    count(comparison);
  }
  expect_that_it_played(50);
}

/// trace_test.cpp holds the fast path to the recordings. This holds the rules to the same states, frame by frame.
TEST_F(FastPath, EqualsTheRulesInEveryReferenceTrace) {
  for (const char* folder : {"tests/traces/arcade", "tests/traces/arcade-switches"}) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path(folder))) {
      SCOPED_TRACE(entry.path().filename().string());
      const TraceInput trace = read_trace(unpacked(entry.path()), "trace");
      Comparison comparison(trace.setup);
      for (auto run = trace.sticks.begin(); run != trace.sticks.end();) {
        const auto end = std::find_if(run, trace.sticks.end(), [&](Inputs sticks) { return sticks != *run; });
        comparison.hold(run->player(), static_cast<int>(end - run));
        run = end;
      }
      count(comparison);
    }
  }
  expect_that_it_played(60);
}

}  // namespace wakka::arcade

#endif
