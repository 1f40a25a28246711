// The coach's way out, as it is drawn.
#include <deque>

#include "agents/coach/human_limits.hpp"
#include "app/marks/exercise_marks.hpp"
#include "play/lesson/mistakes.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

struct Arrow {
  Tile cell;
  Direction way;
};

std::vector<Arrow> arrows_on(const Scene& scene) {
  std::vector<Arrow> arrows;
  for (const Mark& mark : scene.marks) {
    if (mark.shape != Mark::Shape::arrow) continue;
    const Direction way = directions_towards(mark.at, mark.to).first();
    arrows.push_back({tile_under(mark.at.moved(way, -spots_per_cell / 2)), way});
  }
  return arrows;
}

bool is_ringed(const Scene& scene, Tile cell) {
  return std::ranges::any_of(
      scene.marks, [&](const Mark& mark) { return mark.shape == Mark::Shape::ring && mark.at == centre_of(cell); });
}

/// What someone wants who sees only the maze, the player and the marks.
Direction reading_of(const Scene& scene, bool presses_early) {
  const Figure& player = scene.cast.player();
  const std::vector<Arrow> arrows = arrows_on(scene);
  const auto turn = std::ranges::find_if(arrows, [&](const Arrow& arrow) { return arrow.way != player.heading; });
  if (turn == arrows.end() || !scene.maze->contains(player.tile)) return player.heading;
  if (turn == arrows.begin()) return turn->way;
  if (!presses_early || is_ringed(scene, turn->cell)) return player.heading;
  Tile at = player.tile;
  while (at != turn->cell && !scene.maze->exits(at).has(turn->way)) at = scene.maze->neighbour(at, player.heading);
  return at == turn->cell ? turn->way : player.heading;
}

/// The line never lies on itself, and an arrow that points back along it is ringed.
void expect_readable(const Scene& scene) {
  std::vector<Spot> ends;
  for (const Mark& mark : scene.marks) {
    if (mark.shape != Mark::Shape::line) continue;
    EXPECT_EQ(std::ranges::count(ends, mark.to), 0);
    ends.insert(ends.end(), {mark.at, mark.to});
  }
  const std::vector<Arrow> arrows = arrows_on(scene);
  for (std::size_t at = 1; at < arrows.size(); ++at)
    EXPECT_TRUE(arrows[at].way != opposite(arrows[at - 1].way) || is_ringed(scene, arrows[at].cell));
}

bool survives_with(const Exercise& exercise, Micros reaction) {
  Timeline timeline(exercise.first, exercise.demonstration);
  timeline.seek(exercise.start);
  Game game = timeline.game();
  Attempt attempt(exercise, game);
  std::deque<Direction> presses;
  while (!attempt.has_ended()) {
    Scene scene{.maze = game.maze(), .cast = game.cast()};
    mark_way(scene, exercise.way, attempt);
    expect_readable(scene);
    const Direction wish = reading_of(scene, game.info().momentum != Momentum::stands_still);
    // The game waits for the first press.
    presses.resize(static_cast<std::size_t>(reaction / game.tick_time()) + 1, wish);
    const Events events = game.step(push(presses.front()));
    presses.pop_front();
    attempt.observe(game, events);
  }
  return attempt.has_succeeded();
}

bool is_plain(const Way& way) {
  for (std::size_t place = 0; place < way.cells.size(); ++place) {
    if (way.turns_back_at(place)) return false;
  }
  return way.waits.empty();
}

class WayOut : public testing::TestWithParam<std::string> {};

TEST_P(WayOut, SavesASlowHandThatFollowsOnlyWhatIsDrawn) {
  int deaths = 0;
  int ways = 0;
  int plain = 0;
  for (int seed = 0; seed < amount("WAKKA_GAMES", 8); ++seed) {
    const wakka::Setup setup{.game = GetParam(),
                             .random_mazes = seed % 4 == 3,
                             .level = 1 + seed % 3,
                             .seed = static_cast<std::uint64_t>(seed)};
    Game game(setup);
    Review review(Game(setup), play_with(game, seed % 2 == 0 ? "greedy" : "random", 30'000));
    review.finish();
    for (std::size_t number = 0; number < review.deaths().size(); ++number) {
      SCOPED_TRACE(concat("seed ", seed, ", death ", number));
      deaths += review.deaths()[number].escape ? 1 : 0;
      const Exercise exercise = death_exercise(review, number);
      if (exercise.way.cells.empty()) continue;
      ++ways;
      plain += is_plain(exercise.way) ? 1 : 0;
      for (const Micros reaction : {reaction_time, reaction_time * 2 / 3, Micros{}})
        EXPECT_TRUE(survives_with(exercise, reaction)) << reaction.count();
    }
  }
  RecordProperty("found", concat(plain, " plain of ", ways, " ways for ", deaths, " deaths"));
  EXPECT_GE(deaths, 15);
  EXPECT_GE(100 * ways, 90 * deaths);
  EXPECT_GE(100 * plain, 75 * ways);
}

INSTANTIATE_TEST_SUITE_P(, WayOut, testing::Values("arcade", "trail", "pocket", "chomper"),
                         [](const auto& each) { return each.param; });

TEST(WayOutOfAKnownDeath, DoesNotBeginWithTheFatalRun) {
  const Replay replay = read_replay(source_path("tests/agents/way-out-doubles-back.wakka"));
  Review review(replay.setup, replay.inputs);
  review.finish();
  const Exercise exercise = death_exercise(review, 0);
  ASSERT_GT(exercise.way.cells.size(), 20U);
  EXPECT_TRUE(is_plain(exercise.way));
  EXPECT_TRUE(survives_with(exercise, reaction_time));
}

TEST(WayMarks, StopAtAWaitUntilItIsOverAndRingAReversal) {
  Game game({});
  std::vector<Input> inputs(120, Input::left);
  inputs.insert(inputs.end(), 20, Input::up);
  inputs.insert(inputs.end(), 15, Input::down);
  const Exercise exercise{.first = game, .goal = {.limit = std::chrono::seconds(9)}, .way = Way(game, inputs)};
  Attempt attempt(exercise, game);
  std::vector<std::string> advice;
  for (const Input input : inputs) {
    Scene scene{.maze = game.maze()};
    const std::string now = mark_way(scene, exercise.way, attempt);
    if (advice.empty() || advice.back() != now) advice.push_back(now);
    EXPECT_EQ(is_ringed(scene, {6, 23}), attempt.ticks() < 120) << attempt.ticks();
    attempt.observe(game, game.step(input));
  }
  EXPECT_THAT(advice, testing::ElementsAre("Wait in the ring until the line goes on.", "Turn back at the ring.", ""));
}

}  // namespace
}  // namespace wakka
