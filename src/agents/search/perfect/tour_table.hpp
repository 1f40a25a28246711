#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "agents/search/perfect/walks.hpp"

namespace wakka {

/// The shortest tours of a board without its ghosts, and all that are nearly as short. A tour eats every dot and both
/// fruits. A search among the ghosts keeps to these, and so knows exactly how far it still has to go.
class TourTable {
 public:
  struct Limits {
    int width = 0;  ///< Tours kept for each number of dots eaten.
    /// Called with the dots searched so far. Returning false ends the search, and leaves the table empty.
    std::function<bool(std::int64_t)> keep_going;
  };

  TourTable(const arcade::Board& board, const arcade::State& start, const Limits& limits);

  /// For a player who has just entered `cell`. Nothing if no tour in the table leaves that food.
  std::optional<int> pixels_left(const FoodSet& food, int fruits_eaten, Tile cell, Direction heading) const;

 private:
  /// A dot or fruit to eat next.
  struct Next {
    Walks::Entrance at;
    int pixels_after;
  };

  Walks walks_;
  std::unordered_map<std::uint64_t, std::vector<Next>> next_;  ///< By what has been eaten.
};

}  // namespace wakka
