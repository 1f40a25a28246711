#pragma once

#include "agents/bots/moves.hpp"
#include "agents/bots/pool.hpp"

namespace wakka {

/// Judges the risk of a move. A search of one imagined future knows what the ghosts will do, and so walks between them
/// as nobody could. This is a best-first search for one way of escape that works in many futures at once.
template <class SomeMatch>
class EscapeSearch {
 public:
  static constexpr int depth = 12;  ///< The moves that make an escape.

  /// Makes the futures that `risk` will use.
  void imagine(const SomeMatch& match, std::size_t futures, Random& random) {
    futures_ = futures;
    games_.shrink_to(0);
    for (std::size_t future = 0; future < futures; ++future) {
      SomeMatch& imagined = games_.add();
      imagined = match;
      imagined.reseed(random.next());
    }
  }

  /// In thousandths: the share of the futures in which the best escape that begins with this move fails. A death
  /// counts for less the later it comes, since there will be time to think again. If the search is not done after
  /// `ticks`, the answer is the least that the risk can be.
  std::int64_t risk(Input move, std::int64_t ticks) {
    games_.shrink_to(futures_);
    ticks_left_ = ticks;
    queue_.assign(1, {.move = move, .first = 0, .end = futures_});
    while (queue_.front().moves < depth && queue_.front().first < queue_.front().end && ticks_left_ > 0 &&
           games_.size() < most_games) {
      std::ranges::pop_heap(queue_, is_worse);
      const Escape escape = queue_.back();
      queue_.pop_back();
      extend(escape);
    }
    return queue_.front().loss / static_cast<std::int64_t>(futures_);
  }

 private:
  static constexpr std::size_t most_games = 10'000;  ///< Bounds the memory that a large budget takes.

  /// The moves so far, and one more that is yet to be tried.
  struct Escape {
    std::int64_t loss = 0;
    int moves = 0;
    Input move = Input::none;
    /// The run of `games_` in which the player is still alive.
    std::size_t first = 0;
    std::size_t end = 0;
  };

  static bool is_worse(const Escape& a, const Escape& b) {
    return std::tuple(a.loss, b.moves, a.first, a.move) > std::tuple(b.loss, a.moves, b.first, b.move);
  }

  void extend(const Escape& escape) {
    Escape next{.loss = escape.loss, .moves = escape.moves + 1, .first = games_.size()};
    for (std::size_t at = escape.first; at < escape.end; ++at) {
      SomeMatch& match = games_.add();
      match = games_[at];
      const auto [events, ticks] = make_move(match, escape.move);
      ticks_left_ -= ticks;
      if (events.has(Event::caught)) next.loss += 1000 * 30 / (30 + escape.moves * escape.moves);
      if (events.has(Event::caught) || events.has(Event::level_cleared)) games_.drop_last();
    }
    next.end = games_.size();
    const Directions ways = next.first < next.end ? ways_on(games_[next.first], next.moves) : Directions{};
    if (ways.empty()) add(next, Input::none);
    for (const Direction way : all_directions) {
      if (ways.has(way)) add(next, push(way));
    }
  }

  /// The player's own moves have no luck in them, so any future will do. Only the second move may turn back.
  static Directions ways_on(const SomeMatch& match, int moves) {
    return moves == 1 ? match.open_ways() : match.open_ways().onward(match.cast().player().heading);
  }

  void add(Escape escape, Input move) {
    escape.move = move;
    queue_.push_back(escape);
    std::ranges::push_heap(queue_, is_worse);
  }

  std::size_t futures_ = 0;
  Pool<SomeMatch> games_;
  std::vector<Escape> queue_;  ///< A heap, with the least loss and then the most moves on top.
  std::int64_t ticks_left_ = 0;
};

}  // namespace wakka
