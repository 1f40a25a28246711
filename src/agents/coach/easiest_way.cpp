// A uniform-cost search from junction to junction. Each way is tried from the start, by hands that know only the way.
#include "agents/coach/easiest_way.hpp"

#include <deque>
#include <map>

#include "agents/coach/human_limits.hpp"
#include "replay/pattern/junctions.hpp"

namespace wakka {
namespace {

/// How someone follows a way.
struct Hand {
  int delay;           ///< Of each press after its cue, in ticks.
  bool presses_early;  ///< A turn's cue is that no other opening comes first. Otherwise it is to have arrived.

  Direction wish(const Way& way, std::size_t reached, const Game& game, std::int64_t ticks) const {
    const Figure player = game.cast().player();
    const Maze& maze = *game.maze();
    if (!maze.contains(player.tile) || way.wait_at(reached, ticks) != nullptr) return player.heading;
    if (way.step_from(reached) != player.heading) return way.step_from(reached);
    if (!presses_early || game.info().momentum == Momentum::stands_still) return player.heading;
    Directions passed;
    for (std::size_t place = reached; place + 1 < way.cells.size(); ++place) {
      if (way.wait_at(place, ticks) != nullptr || (place > reached && way.turns_back_at(place))) break;
      if (const Direction turn = way.step_from(place); turn != player.heading)
        return passed.has(turn) ? player.heading : turn;
      passed = passed | maze.exits(way.cells[place]);
    }
    return player.heading;
  }
};

class EasiestWaySearch {
 public:
  EasiestWaySearch(const Game& start, std::int64_t ticks) : start_(start), maze_(*start.maze()), length_(ticks) {
    const int slowest = static_cast<int>(reaction_time / start.tick_time());
    // Those that differ most come first, since most ways fail for one of them.
    hands_ = {{slowest, true}, {0, true}, {slowest / 4, false}};
    for (int delay = 1; delay < slowest; ++delay) hands_.push_back({delay, true});
  }

  std::optional<Way> run() {
    constexpr std::int64_t most_ticks = 600'000;
    Way first;
    first.cells = {maze_.nearest_cell(start_.cast().player().tile)};
    branch(first, 0);
    while (!open_.empty() && ticks_played_ < most_ticks) {
      const auto next = open_.extract(open_.begin());
      const Way& way = next.mapped();
      const Trial trial = try_every_hand(way);
      if (trial.outcome == Outcome::safe) return way;
      if (trial.outcome == Outcome::failed) continue;
      branch(way, next.key());
      add_waits(way, next.key(), trial.ticks);
    }
    return std::nullopt;
  }

 private:
  enum class Outcome : std::uint8_t { safe, too_short, failed };
  struct Trial {
    Outcome outcome;
    std::int64_t ticks;
  };
  /// Against one for a turn.
  static constexpr int cost_of_a_trick = 100;

  Trial try_every_hand(const Way& way) {
    constexpr std::size_t hands_for_a_part = 3;
    Trial worst{Outcome::safe, 0};
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
      if (worst.outcome == Outcome::failed || (worst.outcome == Outcome::too_short && hand >= hands_for_a_part)) break;
      const Trial trial = try_with(hands_[hand], way);
      ticks_played_ += trial.ticks;
      if (trial.outcome > worst.outcome) worst = trial;
    }
    return worst;
  }

  Trial try_with(const Hand& hand, const Way& way) const {
    Game game = start_;
    std::size_t reached = 0;
    // The game waits for the first press.
    std::deque<Direction> on_their_way(static_cast<std::size_t>(hand.delay), hand.wish(way, 0, game, 0));
    for (std::int64_t ticks = 0; ticks < length_; ++ticks) {
      if (reached + 1 == way.cells.size()) return {Outcome::too_short, ticks};
      on_their_way.push_back(hand.wish(way, reached, game, ticks));
      const Events events = game.step(push(on_their_way.front()));
      on_their_way.pop_front();
      if (events.has(Event::caught)) return {Outcome::failed, ticks};
      if (events.has(Event::level_cleared)) return {Outcome::safe, ticks};
      const Tile tile = game.visit([](const auto& match) { return match.player_tile(); });
      const std::optional<std::size_t> place = way.place_of(tile, reached);
      if (!place && maze_.contains(tile) && !way.turns_back_at(reached)) return {Outcome::failed, ticks};
      reached = place.value_or(reached);
    }
    return {Outcome::safe, length_};
  }

  /// Adds each way on to the next junction.
  void branch(const Way& way, int cost) {
    const std::size_t end = way.cells.size() - 1;
    for (const Direction step : all_directions) {
      if (!maze_.exits(way.cells[end]).has(step)) continue;
      Way longer = way;
      do {
        longer.cells.push_back(maze_.neighbour(longer.cells.back(), step));
      } while (!is_junction(maze_, longer.cells.back()) && longer.cells.back() != way.cells[end]);
      const int turn = end > 0 && step != way.step_from(end - 1) ? 1 : 0;
      open_.emplace(cost + (longer.turns_back_at(end) ? cost_of_a_trick : turn), std::move(longer));
    }
  }

  /// Only a wall stops the player in every game.
  void add_waits(const Way& way, int cost, std::int64_t arrival) {
    const std::size_t end = way.cells.size() - 1;
    if (maze_.exits(way.cells[end]).has(way.step_from(end - 1))) return;
    for (const int milliseconds : {600, 1200, 2000, 3000}) {
      Way waiting = way;
      waiting.waits.push_back({end, arrival + ticks_for(std::chrono::milliseconds(milliseconds), start_.tick_time())});
      branch(waiting, cost + cost_of_a_trick + 1);
    }
  }

  const Game& start_;
  const Maze& maze_;
  std::int64_t length_;
  std::vector<Hand> hands_;
  std::multimap<int, Way> open_;  ///< By cost.
  std::int64_t ticks_played_ = 0;
};

}  // namespace

std::optional<Way> easiest_way(const Game& start, std::int64_t ticks) { return EasiestWaySearch(start, ticks).run(); }

}  // namespace wakka
