#pragma once

// A beam search over the ways out of each junction, which carries the sloppy plays of every route along with it.
//
// Routes compete with others that have eaten as many dots. If they competed at the same tick, the beam would fill with
// routes that circle in safety and put off every risk until there is no time left to avoid it.

#include <functional>

#include "agents/search/human/route.hpp"

namespace wakka {

struct RouteSearch {
  /// Boards of one maze. A route must clear them all.
  std::vector<ArcadeMatch> starts;
  Demands demands;
  Route opening;       ///< Every route begins so.
  int plain_dots = 0;  ///< No energizer is among so many of the first dots.
  int width = 0;       ///< Routes tried for each few dots.
  int plays = 0;       ///< Sloppy ones, kept for each route.
  int threads = 1;
  std::uint64_t seed = 0;
  /// Called with the dots searched so far. Returning false ends the search.
  std::function<bool(int)> keep_going;
};

/// A few routes that meet the demands, the most promising first. They look better to the search than they are, since
/// it chose them for their luck too.
std::vector<Route> search_routes(const RouteSearch& search);

}  // namespace wakka
