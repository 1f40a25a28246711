#include "agents/search/human/route_search.hpp"

#include <cmath>
#include <map>
#include <unordered_map>

#include "agents/search/human/sloppy_plays.hpp"
#include "agents/search/human/ticks_left.hpp"
#include "platform/thread_pool.hpp"

namespace wakka {
namespace {

constexpr int rounds_in_a_stage = 8;
constexpr std::size_t routes_returned = 10;

// Costs are in shares of the plays: what a route has lost so far, and what it is likely to lose to these.
constexpr float cost_of_a_tick = 0.00018F;
constexpr float cost_of_a_turn = 0.0018F;
constexpr float cost_of_divergence = 0.6F;
constexpr float cost_of_a_tick_too_many = 0.0003F;

struct Step {
  std::uint32_t before = 0;
  Direction way{};
};

/// A route. Its last stretch is not played sloppily until the route has won a place in the beam.
struct Node {
  std::vector<ExactPlay> exact;  ///< One for each start.
  std::shared_ptr<const SloppyPlays> plays;
  Stretch stretch;
  std::uint32_t step = 0;  ///< The one before this stretch, as a place in the list of steps.
  std::size_t length = 0;  ///< In stretches.
  int turns = 0;
  float cost = 0;

  const arcade::State& state() const { return exact.front().state; }
  bool cleared() const { return exact.front().cleared; }
};

/// The routes that have eaten about as many dots, by their energizers and then by cost. An energizer scatters the
/// ghosts, so without a place of their own the routes that have got one over with would lose to those that have not.
using Stage = std::map<int, std::multimap<float, Node>>;

float risk_of(const SloppyPlays& plays) {
  const auto [steady, shaky] = plays.alive();
  return -0.4F * std::log(steady + 1e-6F) - 0.6F * std::log(shaky + 1e-6F);
}

class RouteBeam {
 public:
  explicit RouteBeam(const RouteSearch& search)
      : search_(search),
        runner_(search.starts.front()),
        maze_(*runner_.board().maze),
        dots_in_a_stage_(std::clamp(maze_.food_count() / 60, 1, 4)),
        pool_(search.threads),
        ticks_left_(pool_.size(), TicksLeft(search.starts.front())) {
    for (const Tile tile : maze_.food_tiles()) {
      if (maze_[tile].food == Food::energizer) energizers_.push_back(maze_.food_number(tile));
    }
    Node root{.stretch = runner_.first_stretch()};
    std::vector<Runner::State> states;
    for (const ArcadeMatch& start : search.starts) {
      ExactPlay& exact = root.exact.emplace_back(ExactPlay{start.state});
      if (!exact.count(runner_.run_first(exact.state), search.demands)) return;
      states.push_back(exact.state);
    }
    root.plays = std::make_shared<SloppyPlays>(states);
    file(std::move(root));
  }

  std::vector<Route> search() {
    for (; !stages_.empty(); stages_.erase(stages_.begin())) {
      if (!work_through(stages_.begin()->second)) return {};
    }
    std::ranges::sort(finishers_);
    finishers_.resize(std::min(finishers_.size(), routes_returned));
    std::vector<Route> routes;
    for (const auto& [cost, last] : finishers_) {
      Route& route = routes.emplace_back();
      for (std::uint32_t step = last; step != 0; step = steps_[step].before) route.push_back(steps_[step].way);
      std::ranges::reverse(route);
    }
    return routes;
  }

 private:
  /// Takes the best routes a few at a time, since one that eats nothing comes back into the same stage.
  bool work_through(Stage& stage) {
    tried_.clear();
    passed_on_ = 0;
    const auto wants_more = [this](int done) {
      const bool is_the_last_hope = stages_.size() == 1 && finishers_.empty();
      if (is_the_last_hope) return done < 40 * search_.width + maze_.width() * maze_.height();
      return done < search_.width * (2 * passed_on_ < search_.width ? 4 : 1);
    };
    for (int done = 0; !stage.empty() && wants_more(done);) {
      if (!search_.keep_going(std::min(stages_.begin()->first, maze_.food_count()))) return false;
      std::vector<Node> nodes = take_best(stage, std::max(search_.width / rounds_in_a_stage, 1));
      done += static_cast<int>(nodes.size());
      expand(nodes);
    }
    return true;
  }

  std::vector<Node> take_best(Stage& stage, int count) {
    constexpr float hopeless = 0.15F;  // Behind the best.
    const auto best_of = [](const Stage::value_type& queue) { return queue.second.begin()->first; };
    const float limit = best_of(*std::ranges::min_element(stage, {}, best_of)) + hopeless;
    const auto queues = std::ranges::count_if(stage, [&](const auto& queue) { return best_of(queue) <= limit; });
    std::vector<Node> chosen;
    for (auto& [energizers, queue] : stage) {
      for (auto left = queue.begin()->first <= limit ? (count + queues - 1) / queues : 0; left > 0 && !queue.empty();) {
        Node node = std::move(queue.extract(queue.begin()).mapped());
        if (is_one_too_many(node)) continue;
        chosen.push_back(std::move(node));
        --left;
      }
    }
    std::erase_if(stage, [](const auto& queue) { return queue.second.empty(); });
    return chosen;
  }

  /// Only a few routes go on from one place with the same food. Near the end little else tells them apart.
  bool is_one_too_many(const Node& node) {
    const bool near_the_end = 6 * node.state().dots_eaten > 5 * maze_.food_count();
    const int tried = tried_[bucket_of(node.state().food, node.stretch.to) + index_of(node.stretch.way)]++;
    return !node.cleared() && tried >= (near_the_end ? 18 : 3);
  }

  void expand(std::vector<Node>& nodes) {
    for (Node& node : nodes) {
      steps_.push_back({node.step, node.stretch.way});
      node.step = static_cast<std::uint32_t>(steps_.size() - 1);
    }
    std::vector<std::vector<Node>> children(nodes.size());
    pool_.run(ticks_left_.size(), [&](std::size_t thread) {
      for (std::size_t at = thread; at < nodes.size(); at += ticks_left_.size())
        children[at] = children_of(nodes[at], ticks_left_[thread]);
    });
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      const Node& node = nodes[at];
      if (node.cleared()) finishers_.emplace_back(risk_of(*node.plays) + length_cost(node, 0) / 10, node.step);
      for (Node& child : children[at]) file(std::move(child));
    }
  }

  /// A stage is named by the fewest dots that its routes have eaten. On a large maze the last dots are far apart, and
  /// the estimate sees only the nearest, so eating one would put a route behind those that have not.
  int stage_of(const Node& node) const {
    const int eaten = node.state().dots_eaten;
    if (node.cleared()) return maze_.food_count() + dots_in_a_stage_;
    const bool each_dot_counts = !ticks_left_.front().sees_every_dot() && 6 * eaten > 5 * maze_.food_count();
    return each_dot_counts ? eaten : eaten - eaten % dots_in_a_stage_;
  }

  void file(Node node) {
    const int stage = stage_of(node);
    passed_on_ += !stages_.empty() && stage > stages_.begin()->first ? 1 : 0;
    const auto left =
        std::ranges::count_if(energizers_, [&](std::uint16_t food) { return node.state().food.has(food); });
    auto& queue = stages_[stage][static_cast<int>(left)];
    queue.emplace(node.cost, std::move(node));
    // Each route holds on to its plays, which are most of the memory.
    if (std::ssize(queue) > std::max(search_.width, 500)) queue.erase(std::prev(queue.end()));
  }

  std::vector<Node> children_of(Node& node, TicksLeft& ticks_left) const {
    std::vector<Node> children;
    for (const Direction way : all_directions) {
      const bool leaves_the_opening = node.length < search_.opening.size() && way != search_.opening[node.length];
      if (node.cleared() || !runner_.ways_after(node.stretch).has(way) || leaves_the_opening) continue;
      Node child = node;
      child.stretch = runner_.stretch_after(node.stretch, way);
      ++child.length;
      child.turns += way == node.stretch.way ? 0 : 1;
      const auto goes_on = [&](ExactPlay& exact) {
        const StretchResult result = runner_.run(exact.state, child.stretch, 0);
        const bool too_soon = result.events.has(Event::energizer_eaten) && exact.state.dots_eaten <= search_.plain_dots;
        return exact.count(result, search_.demands) && !too_soon;
      };
      if (std::ranges::all_of(child.exact, goes_on)) children.push_back(std::move(child));
    }
    if (children.empty() && !node.cleared()) return children;
    if (node.length > 0) {
      const std::uint64_t seed = scramble(search_.seed) + node.length;
      node.plays = std::make_shared<SloppyPlays>(node.plays->after(runner_, node.stretch, search_.plays, seed));
    }
    const float risk = risk_of(*node.plays);
    const float divergence = node.plays->divergence();
    std::erase_if(children, [&](Node& child) {
      const std::optional<float> to_come = cost_to_come(child, divergence, ticks_left);
      child.plays = node.plays;
      child.cost = risk + to_come.value_or(0);
      return !to_come;
    });
    return children;
  }

  static float length_cost(const Node& node, float ticks_left) {
    constexpr float ticks_to_a_turn = 40;
    return cost_of_a_tick * (static_cast<float>(node.exact.front().ticks) + ticks_left) +
           cost_of_a_turn * (static_cast<float>(node.turns) + ticks_left / ticks_to_a_turn);
  }

  /// Nothing if the route has no time left for its fruit or its dots.
  std::optional<float> cost_to_come(const Node& node, float divergence, TicksLeft& ticks_left) const {
    if (node.cleared()) return length_cost(node, 0);
    const ExactPlay& exact = node.exact.front();
    const int fruits_wanted = std::max(search_.demands.fruits - exact.fruits_eaten, 0);
    const bool goes_for_fruit = exact.state.fruit.showing() && fruits_wanted > 0;
    const float left = ticks_left.to_clear(exact.state, node.stretch.to, goes_for_fruit);
    const auto allowed = static_cast<float>(search_.demands.most_ticks - exact.ticks);
    if (left > allowed) return std::nullopt;

    // Fruit is paid for in advance. Otherwise the search would shy away from the dot that brings it.
    float for_fruit = 60 * static_cast<float>(2 - exact.state.fruit.appeared + fruits_wanted);
    if (goes_for_fruit) {
      const float spare = static_cast<float>(exact.fruit_goes_at - exact.ticks) - ticks_left.to_fruit(node.stretch.to);
      const bool may_wait_for_the_next = fruits_wanted <= 2 - exact.state.fruit.appeared;
      if (spare < 0 && !may_wait_for_the_next) return std::nullopt;
      for_fruit += std::clamp(200 - spare, 0.0F, 200.0F);
    }
    constexpr float with_ghosts = 1.7F;  // They make the rest take about this much longer.
    return length_cost(node, left + for_fruit) + cost_of_divergence * divergence * std::min(left / 1000, 1.0F) +
           cost_of_a_tick_too_many * std::max(with_ghosts * left - allowed, 0.0F);
  }

  const RouteSearch& search_;
  Runner runner_;
  const Maze& maze_;
  int dots_in_a_stage_;  ///< Fewer where dots are few, and so may be far apart.
  ThreadPool pool_;
  std::vector<TicksLeft> ticks_left_;
  std::vector<std::uint16_t> energizers_;
  std::map<int, Stage> stages_;
  std::unordered_map<std::uint64_t, int> tried_;  ///< In this stage.
  int passed_on_ = 0;                             ///< From this stage to later ones.
  std::vector<Step> steps_;
  std::vector<std::pair<float, std::uint32_t>> finishers_;
};

}  // namespace

std::vector<Route> search_routes(const RouteSearch& search) { return RouteBeam(search).search(); }

}  // namespace wakka
