#include "agents/search/perfect/tour_table.hpp"

#include <map>
#include <ranges>

#include "agents/search/shared/tour.hpp"
#include "core/random.hpp"
#include "games/arcade/rules/fruit.hpp"

namespace wakka {
namespace {

using Entrance = Walks::Entrance;

constexpr int fruits = 2;
constexpr int unknown = 1'000'000;
/// How many pixels longer than the shortest a tour in the table may be.
constexpr int slack = 100;
/// The nearest few pieces of food are tried from each stop.
constexpr std::size_t most_choices = 8;
constexpr int usual_step_pixels = 7;  // On average, with corners.
constexpr int most_alike = 2;

std::uint64_t key_of(const FoodSet& food, int fruits_eaten) {
  return scramble(food.digest()) + static_cast<std::uint64_t>(fruits_eaten);
}

/// Where a tour has just eaten something. Tours that have eaten the same things, and are at the same place, share one.
struct Stop {
  std::uint64_t eaten = 0;
  Entrance at = 0;
  int pixels = 0;  ///< The fewest from the start.
  int pixels_left = unknown;
};

struct Link {
  std::uint32_t from;
  std::uint32_t to;
};

/// A beam search from one piece of food to the next, which remembers every way that it found to each stop.
class TourSearch {
 public:
  TourSearch(const arcade::Board& board, const arcade::State& start, const Walks& walks)
      : board_(board),
        maze_(*board.maze),
        level_(board.level(start.level)),
        walks_(walks),
        distances_(maze_),
        estimator_(maze_, distances_),
        fruit_cell_(board.fruit_cell()) {
    for (const Tile tile : maze_.food_tiles()) {
      if (is_beside_a_fork(tile)) beside_forks_.push_back(maze_.food_number(tile));
    }
    layers_[{0, 0}].push_back(
        {.food = start.food, .at = walks.entrance(start.player.tile - board.origin, start.player.heading)});
  }

  void search(const TourTable::Limits& limits) {
    for (; !layers_.empty() && limits.keep_going(layers_.begin()->first.first); layers_.erase(layers_.begin())) {
      std::tie(dots_, fruits_) = layers_.begin()->first;
      for (const Tour& tour : survivors_of(layers_.begin()->second, limits.width)) extend(tour);
    }
    for (const auto& link : std::views::reverse(links))
      stops[link.from].pixels_left =
          std::min(stops[link.from].pixels_left, length_of(link) + stops[link.to].pixels_left);
  }

  int length_of(Link link) const { return walks_.pixels(stops[link.from].at, stops[link.to].at); }

  std::vector<Stop> stops;
  std::vector<Link> links;

 private:
  struct Tour {
    FoodSet food;
    Entrance at = 0;
    int pixels = 0;
    int fruit_appeared_at = 0;  ///< In `pixels`.
    std::uint32_t stop = 0;     ///< The one before, until it has its own.
  };

  bool is_fork(Tile cell) const { return maze_.exits(cell).size() > 2; }
  bool is_beside_a_fork(Tile cell) const {
    return std::ranges::any_of(all_directions, [&](Direction way) {
      return maze_.exits(cell).has(way) && is_fork(maze_.neighbour(cell, way));
    });
  }
  bool has_food(const Tour& tour, Tile cell) const { return tour.food.at(maze_, cell) != Food::none; }
  bool fruit_shows() const { return fruits_ < fruits && dots_ >= board_.fruit_dots[static_cast<std::size_t>(fruits_)]; }

  /// A dot beside a fork can be nibbled in passing at almost no cost, so tours that differ only in those are alike.
  std::uint64_t bucket_of(Tour tour) const {
    for (const std::uint16_t number : beside_forks_) tour.food.take(number);
    return key_of(tour.food, 0) + tour.at;
  }

  std::vector<Tour> survivors_of(const std::vector<Tour>& tours, int width) {
    // Those that share a stop come together, the shortest first.
    std::vector<std::tuple<std::uint64_t, int, std::size_t>> sorted;
    for (const Tour& tour : tours)
      sorted.emplace_back(scramble(key_of(tour.food, 0) + tour.at), tour.pixels, sorted.size());
    std::ranges::sort(sorted);
    std::vector<std::pair<int, std::size_t>> ranks;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
      if (at > 0 && get<0>(sorted[at]) == get<0>(sorted[at - 1])) continue;
      const Tour& tour = tours[get<2>(sorted[at])];
      const int steps = estimator_.steps_left(tour.food, walks_.cell_of(tour.at),
                                              fruit_shows() ? std::optional(fruit_cell_) : std::nullopt);
      ranks.emplace_back(tour.pixels + usual_step_pixels * steps, at);
    }
    std::ranges::sort(ranks);
    std::unordered_map<std::uint64_t, int> alike;
    std::vector<Tour> chosen;
    for (const auto& [cost, first] : ranks) {
      if (std::ssize(chosen) == width) break;
      Tour tour = tours[get<2>(sorted[first])];
      if (alike[bucket_of(tour)]++ >= most_alike) continue;
      tour.stop = static_cast<std::uint32_t>(stops.size());
      for (std::size_t at = first; !stops.empty() && at < sorted.size() && get<0>(sorted[at]) == get<0>(sorted[first]);
           ++at)
        links.push_back({tours[get<2>(sorted[at])].stop, tour.stop});
      stops.push_back(
          {key_of(tour.food, fruits_), tour.at, tour.pixels, tour.food.empty() && fruits_ == fruits ? 0 : unknown});
      chosen.push_back(std::move(tour));
    }
    return chosen;
  }

  /// Whether the walk meets no food before its end.
  bool is_clear(const Tour& tour, Entrance to) const {
    for (Entrance at = walks_.before(tour.at, to); at != tour.at; at = walks_.before(tour.at, at)) {
      if (has_food(tour, walks_.cell_of(at))) return false;
    }
    return true;
  }

  bool is_in_time(const Tour& tour, Entrance fruit) const {
    const int stalls = (dots_ - board_.fruit_dots[static_cast<std::size_t>(fruits_)]) * level_.dot_stall / 2;
    const int pixels = tour.pixels + walks_.pixels(tour.at, fruit) - tour.fruit_appeared_at;
    return pixels * 16 / level_.pace.player.pixels_in_16_frames() + stalls < arcade::shortest_fruit_stay - 6;
  }

  /// Returns false if it is too late for that.
  bool go_for_the_fruit(const Tour& tour) {
    bool in_time = false;
    for (const Direction way : all_directions) {
      if (!maze_.exits(fruit_cell_).has(opposite(way))) continue;
      // The machine's fruit lies on the last pixel of its cell.
      const bool goes_past = board_.quirks.fruit_pixel && way == Direction::right;
      const Entrance fruit = walks_.entrance(goes_past ? fruit_cell_.moved(way) : fruit_cell_, way);
      if (!is_in_time(tour, fruit)) continue;
      in_time = true;
      if (is_clear(tour, fruit) && !has_food(tour, walks_.cell_of(fruit)))
        layers_[{dots_, fruits_ + 1}].push_back(walked_to(tour, fruit));
    }
    return in_time;
  }

  Tour walked_to(Tour tour, Entrance to) const {
    tour.pixels += walks_.pixels(tour.at, to);
    tour.at = to;
    return tour;
  }

  /// In the middle of a run of dots the only choice is to eat on.
  std::optional<Entrance> forced_step(const Tour& tour) const {
    const Tile cell = walks_.cell_of(tour.at);
    const Direction heading = Walks::heading_of(tour.at);
    const Directions ways = maze_.exits(cell).without(opposite(heading));
    if (ways.size() != 1 || is_fork(maze_.neighbour(cell, opposite(heading)))) return std::nullopt;
    const Tile next = maze_.neighbour(cell, ways.first());
    if (!has_food(tour, next) || is_beside_a_fork(next) || is_fork(next)) return std::nullopt;
    return walks_.entrance(next, ways.first());
  }

  void list_choices(const Tour& tour) {
    choices_.clear();
    if (const auto step = forced_step(tour)) {
      choices_.emplace_back(0, *step);
      return;
    }
    tour.food.for_each([&](std::size_t number) {
      const Tile cell = maze_.food_tiles()[number];
      for (const Direction way : all_directions) {
        if (!maze_.exits(cell).has(opposite(way)) || has_food(tour, maze_.neighbour(cell, opposite(way)))) continue;
        const Entrance to = walks_.entrance(cell, way);
        if (is_clear(tour, to)) choices_.emplace_back(walks_.pixels(tour.at, to), to);
      }
    });
    std::ranges::sort(choices_);
    choices_.resize(std::min(choices_.size(), most_choices));
  }

  void extend(const Tour& tour) {
    if (fruit_shows() && !go_for_the_fruit(tour)) return;
    list_choices(tour);
    std::vector<Tour>& next = layers_[{dots_ + 1, fruits_}];
    for (const auto& [pixels, to] : choices_) {
      Tour& longer = next.emplace_back(walked_to(tour, to));
      longer.food.take(maze_.food_number(walks_.cell_of(to)));
      if (std::ranges::count(board_.fruit_dots, dots_ + 1) > 0) longer.fruit_appeared_at = longer.pixels;
    }
  }

  const arcade::Board& board_;
  const Maze& maze_;
  const arcade::Level& level_;
  const Walks& walks_;
  DistanceTable distances_;
  TourEstimator estimator_;
  Tile fruit_cell_;
  std::vector<std::uint16_t> beside_forks_;
  std::map<std::pair<int, int>, std::vector<Tour>> layers_;  ///< By the dots and the fruits eaten.
  int dots_ = 0;                                             ///< Of the layer in hand.
  int fruits_ = 0;
  std::vector<std::pair<int, Entrance>> choices_;
};

}  // namespace

TourTable::TourTable(const arcade::Board& board, const arcade::State& start, const Limits& limits) : walks_(board) {
  TourSearch search(board, start, walks_);
  search.search(limits);
  for (const Link link : search.links) {
    const Stop& from = search.stops[link.from];
    const Stop& to = search.stops[link.to];
    const int shortest = search.stops.front().pixels_left;
    if (to.pixels_left == unknown || from.pixels + search.length_of(link) + to.pixels_left > shortest + slack) continue;
    std::vector<Next>& next = next_[from.eaten];
    if (std::ranges::count(next, to.at, &Next::at) == 0) next.push_back({to.at, to.pixels_left});
  }
}

std::optional<int> TourTable::pixels_left(const FoodSet& food, int fruits_eaten, Tile cell, Direction heading) const {
  const auto found = next_.find(key_of(food, fruits_eaten));
  if (found == next_.end()) return std::nullopt;
  const Entrance here = walks_.entrance(cell, heading);
  int least = unknown;
  for (const Next& next : found->second) least = std::min(least, walks_.pixels(here, next.at) + next.pixels_after);
  return least;
}

}  // namespace wakka
