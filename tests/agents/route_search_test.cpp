#include "agents/search/human/route_search.hpp"

#include "agents/coach/tolerance.hpp"
#include "maze/generator.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<Route> small_search(const Game& start, int threads) {
  return search_routes(
      {.starts = {start.match<ArcadeMatch>()}, .width = 64, .plays = 6, .threads = threads, .keep_going = [](int) {
         return true;
       }});
}

/// Plays a random route both ways, each turn as late as the other. Returns the stretches that were compared.
int compare_a_random_route(const Game& start, Random& random) {
  const Runner runner(start.match<ArcadeMatch>());
  Runner::State state = start.match<ArcadeMatch>().state;
  StretchResult result = runner.run_first(state);
  std::int64_t ticks = result.ticks;
  Pattern pattern;
  for (Stretch stretch = runner.first_stretch(); !result.lost() && !result.cleared() && pattern.size() < 40;) {
    const Directions ways = runner.ways_after(stretch);
    if (ways.empty()) break;
    const Direction way = ways.nth(random.below(ways.size()));
    const int late = way != stretch.way && random.percent(30) ? random.between(1, most_ticks_late) : 0;
    stretch = runner.stretch_after(stretch, way);
    pattern.push_back({Move::Kind::turn, push(way), stretch.from + start.first_tile(), late});
    result = runner.run(state, stretch, late);
    ticks += result.ticks;
  }
  if (result.missed_the_turn) return 0;
  Game game = start;
  PatternPlayer player(pattern);
  while (game.tick() < ticks) game.step(player.choose(game));
  const arcade::State& played = game.match<ArcadeMatch>().state;
  EXPECT_EQ(played.score, state.score);
  EXPECT_EQ(played.player.position, state.player.position);
  for (std::size_t ghost = 0; ghost < arcade::ghost_count; ++ghost)
    EXPECT_EQ(played.ghosts[ghost].position, state.ghosts[ghost].position);
  return static_cast<int>(pattern.size());
}

}  // namespace

TEST(Runner, PlaysARouteAsItsPatternDoes) {
  Random random(1);
  int stretches = 0;
  for (int route = 0; route < 300 && !HasFailure(); ++route) {
    wakka::Setup setup{.level = random.between(1, 21), .seed = random.next()};
    if (route % 3 == 1) setup.mazes = {std::make_shared<Maze>(generate_maze(random.next()))};
    if (route % 3 == 2) setup.mazes = {wild_maze(random)};
    if (route % 4 == 0) setup.set("fast=true");
    SCOPED_TRACE(route);
    stretches += compare_a_random_route(Game(setup), random);
  }
  EXPECT_GT(stretches, 2000);
}

TEST(RouteSearch, FindsPlainTurnsThatTakeBothFruitsInTimeOnAnyNumberOfThreads) {
  Game game({.level = 3});
  const std::vector<Route> routes = small_search(game, 1);
  ASSERT_FALSE(routes.empty());
  EXPECT_EQ(small_search(game, 3), routes);
  const PatternRun run = run_pattern(game, pattern_for(game.match<ArcadeMatch>(), routes.front()), 4500);
  EXPECT_EQ(run.end, PatternEnd::cleared);
  EXPECT_EQ(run.fruits, 2);
  EXPECT_EQ(run.reversals, 0);
}

TEST(RouteSearch, JudgesARouteAsTheCheckDoes) {
  const Game start({.level = 21});
  Game game = start;
  const Pattern pattern = book_pattern(start.setup());
  const Route route = route_of(start.match<ArcadeMatch>(), run_pattern(game, pattern, 4500).inputs);
  ToleranceCheck check(start, pattern);
  check.finish();
  EXPECT_NEAR(tolerance_of(start.match<ArcadeMatch>(), route, {}), std::ranges::min(check.tolerance()), 0.03);
  EXPECT_EQ(tolerance_of(start.match<ArcadeMatch>(), route, {.most_ticks = 2500}), 0);
}

}  // namespace wakka
