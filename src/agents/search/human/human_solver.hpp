#pragma once

#include <optional>

#include "agents/search/human/route.hpp"
#include "agents/search/shared/effort.hpp"

namespace wakka {

/// Finds tolerant patterns of plain turns for the boards of one arcade game, in their order. People must learn them,
/// so levels share an opening or a whole pattern where that costs little.
class HumanSolver {
 public:
  explicit HumanSolver(Effort effort) : effort_(std::move(effort)) {}

  /// For the board that `start` is at the start of. `later_levels` will be asked for after it.
  std::optional<Pattern> solve(const ArcadeMatch& start, int later_levels);

  /// Takes what an earlier run found for this board, if it is a tolerant pattern.
  std::optional<Pattern> adopt(const ArcadeMatch& start, std::span<const Input> inputs);

 private:
  struct Candidate {
    Route route;
    float tolerance = 0;  ///< On the worst of its boards.

    /// Of two that are as tolerant, the one with fewer turns is better.
    float merit() const { return tolerance * (1 - static_cast<float>(std::min(turns_in(route), 1000)) / 4000); }
  };
  struct Solved {
    ArcadeMatch start;
    Route route;
  };
  using Starts = std::vector<ArcadeMatch>;

  Candidate best_of(const Starts& starts, const std::vector<Route>& routes) const;
  Candidate best_known(const ArcadeMatch& start) const;
  Candidate search(const Starts& starts, const Route& opening, int width_percent);
  /// From the beginning, and from the opening of an earlier level.
  Candidate search_anew(const Starts& starts);
  /// Keeps more and more of a route, and looks for a better ending each time.
  Candidate improved(const Starts& starts, Candidate best);
  /// For a maze in which the usual demands cannot be met.
  Candidate search_with_less_demanded(const ArcadeMatch& start);

  Effort effort_;
  Demands demands_;
  std::vector<Solved> solved_;
  std::vector<Solved> shared_;  ///< Routes that were searched for several levels at once.
  std::uint64_t searches_ = 0;
};

}  // namespace wakka
