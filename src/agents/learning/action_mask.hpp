#pragma once

// Which pushes can change what happens in a step, beside leaving the stick at rest. The answer is worked out without
// playing the step, so it gives no luck away. Where it cannot be sure, it allows the push.

#include <cstdlib>

#include "agents/learning/walking.hpp"

namespace wakka {

struct ComingStep {
  int ticks = 1;
  Input sticking = Input::none;  ///< The last action, if it may stay in force for a part of the step.
  Directions ways_from_start;    ///< For the first move of a new life or level, which may fall within the step.
};

/// The ways out of the player's tile and of the next `cells` that lie straight ahead, and whether a wall ends those.
struct WayAhead {
  template <class SomeMatch>
  WayAhead(const SomeMatch& match, Direction heading, int cells) {
    Tile tile = match.player_tile();
    Directions exits = ways = exits_at(match, tile);
    for (; cells > 0 && exits.has(heading); --cells) {
      tile = next_tile(match, tile, heading);
      exits = exits_at(match, tile);
      ways = ways | exits;
    }
    meets_a_wall = !exits.has(heading);
  }

  /// Then he may be anywhere by the time that the new action takes hold.
  bool can_be_left_by(Input sticking, Direction heading) const {
    return sticking != Input::none && sticking != push(heading) && ways.has(direction_of(sticking));
  }

  Directions ways;
  bool meets_a_wall = false;
};

/// Nobody runs more than 21 pixels in 16 frames without the speed-up chip. A pause can add one frame to the step.
inline int most_pixels_in(const arcade::Board& board, const ComingStep& step) {
  return board.switches.speed_up_chip ? 2 * step.ticks + 2 : step.ticks * 21 / 16 + 2;
}

/// Whether the player may be caught, or clear the board, before anyone has moved more than `pixels`.
inline bool may_start_again(const ArcadeMatch& match, int pixels) {
  const arcade::Board& board = match.rules->board(match.state);
  const Pixel player = match.state.player.position;
  const int near = 8 + 2 * pixels;
  bool may = match.status().food_left <= 1 + pixels / 4;
  for (const arcade::Ghost& ghost : match.state.ghosts) {
    const bool is_near = std::max(std::abs(ghost.position.x - player.x), std::abs(ghost.position.y - player.y)) < near;
    may = may || is_near;
  }
  // A ghost may come round through a tunnel.
  return may || std::min({player.x - board.first_pixel.x, board.last_pixel.x - player.x, player.y - board.first_pixel.y,
                          board.last_pixel.y - player.y}) < near;
}

inline Directions pushes_that_count(const ArcadeMatch& match, const ComingStep& step) {
  const arcade::Player& player = match.state.player;
  const int pixels = most_pixels_in(match.rules->board(match.state), step);
  const int along = (is_horizontal(player.heading) ? player.position.x : player.position.y) & 7;
  const int into_tile = player.heading == Direction::right || player.heading == Direction::down ? along : 7 - along;
  const WayAhead ahead(match, player.heading, (into_tile + pixels - 1) / 8);

  // With the stick at rest he stops short of a wall if he last pushed sideways, and any push takes him up to it.
  const bool stands =
      !exits_at(match, match.player_tile()).has(player.heading) && arcade::is_centred(player.position, player.facing);
  const bool pushed_aside = player.last_pushed != player.heading || player.facing != player.heading ||
                            (step.sticking != Input::none && step.sticking != push(player.heading));
  if ((ahead.meets_a_wall && !stands && pushed_aside) || ahead.can_be_left_by(step.sticking, player.heading))
    return every_direction;
  return may_start_again(match, pixels) ? ahead.ways | step.ways_from_start : ahead.ways;
}

/// He stops at a cell's centre with the stick at rest, and any push at all carries him straight on.
inline Directions pushes_that_count(const TrailMatch& match, const ComingStep& step) {
  const trail::Mover& player = match.state.player;
  Directions ways = exits_at(match, player.cell);
  const int reach = step.ticks * trail::player_speed;
  if (player.to_go > 0 && player.to_go <= reach && ways.has(player.heading)) return every_direction;
  if (step.sticking == Input::none || !ways.has(direction_of(step.sticking))) return ways;

  // The last action may set him off for another cell, and then he can turn back.
  const bool turns_him_back = player.to_go > 0 && step.sticking == push(opposite(player.heading));
  if (trail::cell_length + (turns_him_back ? -player.to_go : player.to_go) <= reach) return every_direction;
  if (turns_him_back || player.to_go <= reach) ways.add(opposite(direction_of(step.sticking)));
  return ways;
}

inline Directions pushes_that_count(const PocketMatch& match, const ComingStep& step) {
  const pocket::Mover& player = match.state.player;
  // A slow device's tick is two strides, and the second may be the first after a pause.
  const bool is_slow = strides_in_a_tick(match) > 1;
  const int strides = step.ticks * strides_in_a_tick(match) + (is_slow ? 1 : 0);
  const WayAhead ahead(match, player.heading, (strides - 1 - strides_to_go(player)) / strides_in_a_tile);
  if (ahead.can_be_left_by(step.sticking, player.heading)) return every_direction;
  return is_slow ? ahead.ways | step.ways_from_start : ahead.ways;
}

/// A push against a wall only turns his face. A new level begins without a pause.
inline Directions pushes_that_count(const ChomperMatch& match, const ComingStep& step) {
  if (step.ticks > 1 && match.status().food_left <= step.ticks) return every_direction;
  if (step.sticking == Input::none) return exits_at(match, match.player_tile());
  return WayAhead(match, direction_of(step.sticking), step.ticks - 1).ways;
}

}  // namespace wakka
