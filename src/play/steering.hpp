#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "maze/distances.hpp"

namespace wakka {

/// A direction that a person gives.
struct Push {
  Direction way;
  std::string source;    ///< Tells apart the keys that are down at one time.
  bool latches = false;  ///< No release will follow, as in a terminal or after a swipe.
  bool repeat = false;
};

/// Turns keys and clicks into one `Input` a tick. Its aids end here, so a replay needs only the inputs.
class Steering {
 public:
  static constexpr Micros tap_memory{280'000};

  void press(const Push& press);
  void release(const std::string& source);
  /// Walks to the corridor nearest to a spot by a shortest path, round any dangerous ghost where it can. A spot far
  /// from any changes nothing.
  void go_to(const Game& game, Spot spot);
  /// Lets go of everything that is not a key held down.
  void stop();
  void forget_keys() { held_.clear(); }

  bool has_a_wish() const { return unseen_ || latched_ || route_ || !held_.empty(); }
  /// The direction that is pressed or remembered.
  std::optional<Direction> wish() const;

  /// The input for the tick that `game` is about to play.
  Input next(const Game& game, bool buffering);

  /// In place of that, the direction that was pressed since the last call, and the next step towards a clicked cell.
  std::optional<Direction> take_press() { return std::exchange(unseen_, std::nullopt); }
  std::optional<Direction> follow_route(const Game& game);

  void mark_route(const Game& game, Scene& scene) const;

 private:
  struct Route {
    MazePtr maze;
    Tile goal;
    Distances flood;
    std::vector<Tile> dangers;  ///< As last seen.
  };

  void avoid_ghosts(const Game& game);

  std::vector<std::pair<std::string, Direction>> held_;  ///< The newest last.
  std::optional<Direction> unseen_;                      ///< Pressed since the last tick.
  std::optional<Direction> latched_;
  std::optional<Direction> tapped_;
  Micros tap_left_{};
  bool rolling_ = false;
  std::optional<Route> route_;
};

}  // namespace wakka
