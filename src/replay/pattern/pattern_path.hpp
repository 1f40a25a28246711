#pragma once

#include <vector>

#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// The cells that a pattern goes through on one board, when it is played exactly.
class PatternPath {
 public:
  struct Visit {
    Tile cell;
    std::int64_t tick;     ///< At which it is entered, counted from the board's start.
    PatternPlayer player;  ///< As it is then.
  };
  /// A part of the path that does not go over itself, and so can be drawn clearly. It ends where the next begins.
  using Leg = std::span<const Visit>;

  /// `moves` are those of the board that `start` is at the start of.
  PatternPath(const Game& start, std::span<const Move> moves);

  const std::vector<Visit>& visits() const { return visits_; }
  PatternEnd end() const { return end_; }
  std::int64_t ticks() const { return ticks_; }
  std::vector<Leg> legs() const;

  /// What remains of the board's `food` once the path has come to a visit.
  FoodSet food_left_at(const Visit& visit, FoodSet food) const;
  /// The way in which the path leaves a visit. Nothing at its end.
  std::optional<Direction> way_out(const Visit& visit) const;
  /// The same, if that is not the way in which it came.
  std::optional<Direction> turn_at(const Visit& visit) const;
  /// Where the turn at that place in the moves is made, if it is.
  const Visit* visit_of(std::size_t move) const;

 private:
  MazePtr maze_;
  Tile first_tile_;
  Direction first_heading_;
  std::vector<Visit> visits_;
  PatternEnd end_ = PatternEnd::stuck;
  std::int64_t ticks_ = 0;
};

inline Tile cell_of_player(const Game& game) {
  return game.maze()->nearest_cell(tile_under(game.cast().player().spot));
}

}  // namespace wakka
