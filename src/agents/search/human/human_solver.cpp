#include "agents/search/human/human_solver.hpp"

#include "agents/search/human/route_search.hpp"
#include "agents/search/human/ticks_left.hpp"
#include "core/text.hpp"
#include "platform/thread_pool.hpp"

namespace wakka {
namespace {

/// A shared pattern that is this tolerant is not bettered by one of a level's own.
constexpr float good_enough = 0.91F;
/// Below that, sharing may cost this much tolerance.
constexpr float price_of_sharing = 0.02F;
/// Nothing is searched further than this.
constexpr float excellent = 0.96F;

const arcade::Level& level_of(const ArcadeMatch& match) { return match.rules->level(match.state); }

bool have_the_same_speeds(const ArcadeMatch& a, const ArcadeMatch& b) {
  if (a.state.start_seed != 0 && a.state.level != b.state.level) return false;  // Each has its own random start.
  return a.state.board == b.state.board && level_of(a).pace.player.bits == level_of(b).pace.player.bits &&
         level_of(a).pace.ghost.bits == level_of(b).pace.ghost.bits;
}

/// After three seconds of fright, a few more make little difference to a route.
bool could_share(const ArcadeMatch& a, const ArcadeMatch& b) {
  const auto fright = [](const ArcadeMatch& match) { return std::min<int>(level_of(match).fright_half_steps, 360); };
  return have_the_same_speeds(a, b) && fright(a) == fright(b);
}

bool play_alike(const ArcadeMatch& a, const ArcadeMatch& b) {
  const auto timers = [](const arcade::Level& level) {
    return std::tuple(level.dot_limits, level.elroy_dots, level.fright_half_steps);
  };
  return have_the_same_speeds(a, b) && timers(level_of(a)) == timers(level_of(b));
}

/// Until an energizer is eaten or Blinky speeds up, levels with the same speeds play alike.
int opening_dots(const ArcadeMatch& start) { return start.maze().food_count() / 4; }

/// The start, and one of each kind of later level that could share a pattern with it.
std::vector<ArcadeMatch> with_its_like(const ArcadeMatch& start, int later_levels) {
  std::vector<ArcadeMatch> starts{start};
  const int last = std::min<int>(start.state.level + later_levels, std::ssize(arcade::levels));
  for (int level = start.state.level + 1; level <= last; ++level) {
    const ArcadeMatch later{start.rules, start.rules->start(0, level), {}};
    const auto is_there = [&](const ArcadeMatch& listed) { return play_alike(listed, later); };
    if (could_share(start, later) && std::ranges::none_of(starts, is_there)) starts.push_back(later);
  }
  return starts;
}

/// A maze too large for the usual number of ticks gets twice what it would take without ghosts.
Demands demands_for(const ArcadeMatch& start) {
  const auto shortest = static_cast<int>(TicksLeft(start).to_clear(start.state, start.player_tile(), false));
  return 5 * shortest <= 4 * Demands().most_ticks ? Demands{} : Demands{.most_ticks = 2 * shortest};
}

}  // namespace

HumanSolver::Candidate HumanSolver::best_of(const Starts& starts, const std::vector<Route>& routes) const {
  std::vector<Candidate> judged(routes.size() + 1);
  ThreadPool(effort_.threads).run(routes.size(), [&](std::size_t at) {
    judged[at + 1] = {routes[at], 1};
    for (const ArcadeMatch& start : starts)
      judged[at + 1].tolerance = std::min(judged[at + 1].tolerance, tolerance_of(start, routes[at], demands_));
  });
  return std::ranges::max(judged, {}, &Candidate::merit);
}

HumanSolver::Candidate HumanSolver::best_known(const ArcadeMatch& start) const {
  std::vector<Route> routes;
  for (const std::vector<Solved>* list : {&shared_, &solved_}) {
    for (const Solved& known : *list) {
      if (have_the_same_speeds(known.start, start) && std::ranges::count(routes, known.route) == 0)
        routes.push_back(known.route);
    }
  }
  return best_of({start}, routes);
}

HumanSolver::Candidate HumanSolver::search(const Starts& starts, const Route& opening, int width_percent) {
  // The work is about the same for any maze, so a large one gets a narrow beam.
  const ArcadeMatch& start = starts.front();
  const int size = std::max({start.maze().food_count(), demands_.most_ticks / 18, arcade::classic_dot_count});
  const int width = 9 * width_percent * arcade::classic_dot_count / size;
  const auto keep_going = [&](int dots) {
    return effort_.keep_going([&] {
      return concat("level ", start.state.level, ": search ", searches_, ", dot ", dots, " of ",
                    start.maze().food_count());
    });
  };
  return best_of(starts, search_routes({.starts = starts,
                                        .demands = demands_,
                                        .opening = opening,
                                        .plain_dots = starts.size() > 1 ? opening_dots(start) : 0,
                                        .width = std::max(width, 8),
                                        .plays = 140 + 60 * static_cast<int>(starts.size()),
                                        .threads = effort_.threads,
                                        .seed = ++searches_,
                                        .keep_going = keep_going}));
}

HumanSolver::Candidate HumanSolver::improved(const Starts& starts, Candidate best) {
  // On a large maze one search already takes the minute.
  const bool is_large = starts.front().maze().food_count() > 4 * arcade::classic_dot_count;
  for (int round = 0; round < (effort_.times + (is_large ? 0 : 1)) / 2; ++round) {
    for (const int percent_kept : {28, 45, 62, 80}) {
      if (best.tolerance == 0 || best.tolerance >= excellent) return best;
      const Route kept(best.route.begin(), best.route.begin() + std::ssize(best.route) * percent_kept / 100);
      best = std::ranges::max(best, search(starts, kept, 55), {}, &Candidate::merit);
    }
  }
  return best;
}

HumanSolver::Candidate HumanSolver::search_anew(const Starts& starts) {
  const ArcadeMatch& start = starts.front();
  const auto has_an_opening = [&](const Solved& known) { return have_the_same_speeds(known.start, start); };
  Candidate sharing;
  if (const auto earlier = std::ranges::find_if(solved_, has_an_opening); earlier != solved_.end())
    sharing = search(starts, opening_of(start, earlier->route, opening_dots(start)), 100);
  Candidate own;
  for (int attempt = 0; attempt < effort_.times && std::max(own.tolerance, sharing.tolerance) < good_enough; ++attempt)
    own = std::ranges::max(own, search(starts, {}, 100), {}, &Candidate::merit);
  const bool shares = sharing.tolerance > 0 && sharing.tolerance + price_of_sharing >= own.tolerance;
  return improved(starts, shares ? sharing : own);
}

HumanSolver::Candidate HumanSolver::search_with_less_demanded(const ArcadeMatch& start) {
  const int most_ticks = 3 * demands_.most_ticks;
  Candidate found;
  for (int fruits = 2; fruits >= 0 && found.tolerance == 0; --fruits) {
    demands_ = {most_ticks, fruits};
    found = search({start}, {}, 100);
  }
  return found;
}

std::optional<Pattern> HumanSolver::solve(const ArcadeMatch& start, int later_levels) {
  for (const Solved& known : solved_) {
    if (play_alike(known.start, start)) return pattern_for(start, known.route);
  }
  demands_ = demands_for(start);
  Candidate best = best_known(start);
  const Starts together = with_its_like(start, later_levels);
  const auto was_searched = [&](const Solved& known) { return could_share(known.start, start); };
  if (best.tolerance < good_enough && together.size() > 1 && std::ranges::none_of(shared_, was_searched)) {
    shared_.push_back({start, search_anew(together).route});
    best = best_known(start);
  }
  // A level that the others' patterns do not suit gets an ending of its own, or failing that a whole pattern.
  const auto take_if_better = [&best](const Candidate& own) {
    const bool is_worth_it = own.tolerance >= good_enough || own.tolerance > best.tolerance + price_of_sharing;
    if (is_worth_it || best.tolerance == 0) best = own;
  };
  if (best.tolerance < good_enough && best.tolerance > 0.5F) take_if_better(improved({start}, best));
  if (best.tolerance < good_enough) take_if_better(search_anew({start}));
  if (best.tolerance == 0) best = search_with_less_demanded(start);
  if (best.tolerance == 0) return std::nullopt;
  solved_.push_back({start, best.route});
  return pattern_for(start, best.route);
}

std::optional<Pattern> HumanSolver::adopt(const ArcadeMatch& start, std::span<const Input> inputs) {
  if (inputs.empty()) return std::nullopt;
  const Route route = route_of(start, inputs);
  if (tolerance_of(start, route, demands_for(start)) < 0.75F) return std::nullopt;
  solved_.push_back({start, route});
  return pattern_for(start, route);
}

}  // namespace wakka
