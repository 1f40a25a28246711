#include "agents/search/human/route.hpp"

#include "agents/search/human/sloppy_plays.hpp"

namespace wakka {
namespace {

/// As far as the route fits the maze.
std::vector<Stretch> stretches_of(const Runner& runner, const Route& route) {
  std::vector<Stretch> stretches;
  Stretch last = runner.first_stretch();
  for (const Direction way : route) {
    if (!runner.ways_after(last).has(way)) break;
    last = stretches.emplace_back(runner.stretch_after(last, way));
  }
  return stretches;
}

}  // namespace

float tolerance_of(const ArcadeMatch& start, const Route& route, const Demands& demands) {
  const Runner runner(start);
  const std::vector<Stretch> stretches = stretches_of(runner, route);
  ExactPlay exact{start.state};
  if (!exact.count(runner.run_first(exact.state), demands)) return 0;
  SloppyPlays plays({exact.state});
  for (const Stretch& stretch : stretches) {
    if (!exact.count(runner.run(exact.state, stretch, 0), demands)) return 0;
  }
  if (!exact.cleared) return 0;
  const int most_plays = std::clamp(200'000 / static_cast<int>(route.size() + 1), 50, 1500);
  std::uint64_t seed = 0;
  for (const Stretch& stretch : stretches) plays = plays.after(runner, stretch, most_plays, --seed);
  return std::max(std::ranges::min(plays.alive()), std::numeric_limits<float>::min());
}

int turns_in(const Route& route) {
  int turns = 0;
  for (std::size_t at = 1; at < route.size(); ++at) turns += route[at] == route[at - 1] ? 0 : 1;
  return turns;
}

Route opening_of(const ArcadeMatch& start, const Route& route, int dots) {
  const Runner runner(start);
  Runner::State state = start.state;
  runner.run_first(state);
  Route opening;
  for (const Stretch& stretch : stretches_of(runner, route)) {
    const StretchResult result = runner.run(state, stretch, 0);
    if (result.lost() || result.events.has(Event::energizer_eaten) || state.dots_eaten > dots) break;
    opening.push_back(stretch.way);
  }
  return opening;
}

Pattern pattern_for(const ArcadeMatch& start, const Route& route) {
  Pattern pattern;
  for (const Stretch& stretch : stretches_of(Runner(start), route))
    pattern.push_back({Move::Kind::turn, push(stretch.way), stretch.from + start.first_tile()});
  return pattern;
}

Route route_of(ArcadeMatch match, std::span<const Input> inputs) {
  const Runner runner(match);
  Stretch stretch = runner.first_stretch();
  Route route;
  for (const Input input : inputs) {
    const Tile from = match.player_tile();
    const Events events = match.step(input);
    const Direction heading = match.state.player.heading;
    const bool ends_on_it = events.has(Event::level_cleared) && match.player_tile() == stretch.to;
    if (ends_on_it) route.push_back(runner.ways_after(stretch).first());
    if (events.has(Event::level_cleared) && from != stretch.to) break;
    if (from != stretch.to || match.player_tile() == from) continue;
    route.push_back(heading);
    stretch = runner.stretch_after(stretch, heading);
    if (events.has(Event::level_cleared)) break;
  }
  return route;
}

}  // namespace wakka
