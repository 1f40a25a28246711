#pragma once

#include "agents/bots/appraiser.hpp"
#include "agents/bots/moves.hpp"
#include "agents/bots/pool.hpp"

namespace wakka {

struct LookAheadLimits {
  std::int64_t ticks = 0;  ///< To play on copies, in all.
  int depth = 1;           ///< In moves.
  std::optional<Input> first_move;
};

/// The first moves of a line of play. Any that it does not have last no ticks.
using Opening = std::array<InputRun, 4>;

/// The best line that a search found.
struct Outlook {
  std::int64_t value = 0;
  Opening opening{};
  bool caught = false;
};

/// The bot's beam search, in one future. Unlike the solver's it has a number of ticks to spend, from which it works out
/// its width as it goes; it weighs a cleared board against the points still on it; and it keeps its memory.
template <class SomeMatch>
class LookAhead {
 public:
  explicit LookAhead(bool guessing) : appraiser_(ticks_per_cell, guessing) {}

  /// Takes stock of the real game, before the searches of copies of it.
  const Appraisal& take_stock(const SomeMatch& match, int hunger) {
    return at_start_ = appraiser_.start(match.rules->maze(match.state), Position(match), hunger);
  }

  Outlook search(const SomeMatch& start, const LookAheadLimits& limits) {
    ticks_spent_ = 0;
    lines_expanded_ = 0;
    cleared_.reset();
    lines_.shrink_to(0);
    Line& root = lines_.add();
    root.match = start;
    root.path = {.appraisal = at_start_, .heading = start.cast().player().heading};
    for (int depth = 0; depth < limits.depth; ++depth) {
      std::swap(parents_, lines_);
      lines_.shrink_to(0);
      deepen(limits, depth);
      if (lines_.size() > 0) continue;
      Outlook last = best_of(parents_);
      last.caught = true;
      last.value -= life_value * (2 * limits.depth - depth) / limits.depth;  // The later, the more may yet turn up.
      return cleared_.value_or(last);
    }
    const Outlook best = best_of(lines_);
    return cleared_ && cleared_->value >= best.value ? *cleared_ : best;
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(appraiser_);
  }

 private:
  static constexpr int ticks_per_cell = SomeMatch::Rules::info.ticks_per_cell;
  static constexpr std::int64_t most_width = 2000;  ///< Bounds the memory that a large budget takes.

  struct Path {
    Appraisal appraisal;
    Direction heading = Direction::left;
    std::size_t opening_moves = 0;
    Opening opening{};
  };
  struct Line {
    SomeMatch match;
    Path path;

    std::int64_t value() const { return path.appraisal.value(); }
    Outlook outlook() const { return {value(), path.opening}; }
  };
  struct Rank {
    int crowding;
    std::int64_t cost;
    std::size_t line;

    auto operator<=>(const Rank&) const = default;
  };

  static Outlook best_of(const Pool<Line>& lines) {
    return std::ranges::max_element(lines.all(), {}, &Line::value)->outlook();
  }

  /// Takes as many of the parents one move further as this depth's share of the ticks allows.
  void deepen(const LookAheadLimits& limits, int depth) {
    // The first guess is that a line has three moves.
    const std::int64_t ticks_for_a_line = (ticks_spent_ + std::int64_t{3} * ticks_per_cell) / (lines_expanded_ + 1);
    const std::int64_t share = (limits.ticks - ticks_spent_) / (limits.depth - depth);
    std::int64_t width = std::clamp<std::int64_t>(share / ticks_for_a_line, 1, most_width);
    rank_parents(static_cast<int>(1 + width / 16));
    for (const Rank& rank : ranks_) {
      // If all of those end in a death, the others get their turn.
      if (width-- <= 0 && (lines_.size() > 0 || ticks_spent_ >= limits.ticks)) break;
      expand(parents_[rank.line], depth == 0 ? limits.first_move : std::nullopt);
      ++lines_expanded_;
    }
  }

  /// Puts the best first, but for variety no more than `crowd` with the same cell and heading before all the others.
  void rank_parents(int crowd) {
    ranks_.clear();
    for (const Line& line : parents_.all()) ranks_.push_back({0, -line.value(), ranks_.size()});
    std::ranges::sort(ranks_);
    counts_.assign(std::bit_ceil(8 * ranks_.size()), 0);  // Two places may share a count, which does no harm.
    for (Rank& rank : ranks_) {
      const Path& path = parents_[rank.line].path;
      const std::uint64_t place = path.appraisal.cell.packed() * 4ULL + index_of(path.heading);
      rank.crowding = counts_[static_cast<std::size_t>(scramble(place)) & (counts_.size() - 1)]++ / crowd;
    }
    std::ranges::sort(ranks_);
  }

  void expand(const Line& parent, std::optional<Input> only) {
    for_each_move(parent.match, parent.path.heading, [&](Input input) {
      if (input != only.value_or(input)) return;
      const std::optional<int> ticks = try_move(parent, input);
      if (!ticks || 3 * *ticks > ticks_per_cell) return;
      // Turning back can take a single tick. So short a move gets a second one with it, which may not turn back again,
      // or a line could dither until the search ends and never meet the ghost that is coming.
      std::swap(halfway_, lines_.drop_last());
      const Direction heading = halfway_.path.heading;
      const bool may_turn_back = heading == parent.path.heading || halfway_.match.open_ways().size() == 1;
      for_each_move(halfway_.match, heading, [&](Input next) {
        if (may_turn_back || next != push(opposite(heading))) try_move(halfway_, next);
      });
    });
  }

  /// Adds a line and returns the ticks of its move, unless the move ends in a death or clears the board.
  std::optional<int> try_move(const Line& parent, Input input) {
    Line& line = lines_.add();
    line = parent;
    const auto [events, ticks] = make_move(line.match, input);
    ticks_spent_ += ticks;
    if (!events.has(Event::caught)) {
      const Position position(line.match);
      Path& path = line.path;
      path.appraisal = appraiser_.after(parent.path.appraisal, parent.match.state.food, position, events);
      path.heading = position.cast.player().heading;
      if (path.opening_moves < path.opening.size()) path.opening[path.opening_moves++] = {input, ticks};
      if (!events.has(Event::level_cleared)) return ticks;
      if (!cleared_ || line.value() > cleared_->value) cleared_ = line.outlook();
    }
    lines_.drop_last();
    return std::nullopt;
  }

  Appraiser appraiser_;
  Appraisal at_start_;
  std::int64_t ticks_spent_ = 0;
  std::int64_t lines_expanded_ = 0;
  Pool<Line> parents_;
  Pool<Line> lines_;
  Line halfway_;
  std::vector<Rank> ranks_;
  std::vector<int> counts_;
  std::optional<Outlook> cleared_;  ///< The best line that clears the board.
};

}  // namespace wakka
