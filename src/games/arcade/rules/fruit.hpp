#pragma once

// Fruit appears twice on each level, for nine to ten seconds.

#include "games/arcade/rules/scoring.hpp"

namespace wakka::arcade {

/// In frames. The clock can add up to 59.
inline constexpr int shortest_fruit_stay = 541;

inline bool fruit_is_due(const Frame& frame) {
  const std::size_t next = frame.state.fruit.appeared;
  return next < frame.board.fruit_dots.size() && frame.state.dots_eaten >= frame.board.fruit_dots[next];
}

inline void offer_fruit(Frame& frame) {
  ++frame.state.fruit.appeared;
  frame.state.fruit.seconds_left = 10;  // The first is only what is left of the clock's current second.
  frame.events.add(Event::fruit_appeared);
}

inline void count_down_fruit(Fruit& fruit) {
  if (fruit.seconds_left > 0) --fruit.seconds_left;
  if (fruit.points_shown_seconds > 0) --fruit.points_shown_seconds;
}

/// In another maze the fruit's spot may be a corner, whose exact pixel the player cuts past.
inline bool is_on_fruit(const Player& player, const Board& board) {
  return board.quirks.fruit_pixel ? player.position == board.fruit_spot : player.tile == tile_of(board.fruit_spot);
}

inline void eat_fruit(Frame& frame) {
  frame.state.fruit.seconds_left = 0;
  frame.state.fruit.points_shown_seconds = 3;
  score(frame, frame.level.fruit_points);
  frame.events.add(Event::fruit_eaten);
}

}  // namespace wakka::arcade
