#pragma once

#include <vector>

#include "agents/coach/sloppiness.hpp"
#include "agents/search/human/runner.hpp"

namespace wakka {

/// All the sloppy plays of one route so far, as a particle filter: a few positions, each with the share of the plays
/// that it stands for. Plays that come to the same position are merged, so a route that holds together needs few.
class SloppyPlays {
 public:
  using Shares = std::array<float, percents_late.size()>;  ///< One for each chance of a late turn.

  /// The plays are shared evenly between the starts, which may be of different levels.
  explicit SloppyPlays(const std::vector<Runner::State>& starts);

  /// The same plays one stretch on. Where a turn splits them into more than `most`, the rarest are sampled, by `seed`.
  SloppyPlays after(const Runner& runner, const Stretch& stretch, int most, std::uint64_t seed) const;

  /// The plays that have lost no life.
  Shares alive() const;

  /// How little the plays agree on where the ghosts are: from 0, when they all do, to 1.
  float divergence() const;

 private:
  struct Play {
    Runner::State state;
    Shares shares;
  };
  /// One way in which a play can take a turn.
  struct Branch {
    std::size_t play;
    int late;
    Shares shares;
  };

  SloppyPlays() = default;
  std::vector<Branch> branches(const Stretch& stretch) const;
  static void sample(std::vector<Branch>& branches, int most, std::uint64_t seed);

  std::vector<Play> plays_;
};

}  // namespace wakka
