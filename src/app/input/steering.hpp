#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "maze/distances.hpp"
#include "view/page/command.hpp"

namespace wakka {

/// Turns keys and clicks into one `Input` a tick. Its aids end here, so a replay needs only the inputs.
class Steering {
 public:
  static constexpr Micros tap_memory{280'000};

  /// Takes a direction.
  void press(const Press& press);
  void release(const Press& press);
  /// Walks to a cell by a shortest path, round any dangerous ghost where it can. A cell that cannot be reached changes
  /// nothing.
  void go_to(const Game& game, Tile goal);
  /// Lets go of everything that is not a key held down.
  void stop();
  void forget_keys() { held_.clear(); }

  bool has_a_wish() const { return unseen_ || latched_ || route_ || !held_.empty(); }

  /// The input for the tick that `game` is about to play.
  Input next(const Game& game, bool buffering);

  void mark_route(const Game& game, Scene& scene) const;

 private:
  struct Route {
    MazePtr maze;
    Tile goal;
    Distances flood;
    std::vector<Tile> dangers;  ///< As last seen.
  };

  void avoid_ghosts(const Game& game);
  std::optional<Direction> follow_route(const Game& game);

  std::vector<std::pair<std::string, Direction>> held_;  ///< The newest last.
  std::optional<Direction> unseen_;                      ///< Pressed since the last tick.
  std::optional<Direction> latched_;
  std::optional<Direction> tapped_;
  Micros tap_left_{};
  bool rolling_ = false;
  std::optional<Route> route_;
};

/// For a game that waits for the player's first move.
constexpr std::string_view prompt_to_start(Device device) {
  constexpr std::array prompts{"Press a direction to start", "Push a direction to start", "Swipe to start"};
  return prompts[static_cast<std::size_t>(device)];
}

}  // namespace wakka
