#pragma once

// The same pushes as ../pushes.hpp allows, with arithmetic in place of branches: no processor can predict a stick.

#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/lanes.hpp"
#include "games/arcade/rules/pushes.hpp"

namespace wakka::arcade::fast {

inline bool is_near_a_new_start(const Board& board, const State& state, int pixels) {
  const auto& ghosts = state.ghosts;
  const auto four = [](Pixel a, Pixel b, Pixel c, Pixel d) {
    return std::bit_cast<Coordinates>(Lanes{a.packed(), b.packed(), c.packed(), d.packed()});
  };
  const auto player = std::bit_cast<Coordinates>(Lanes{} + state.player.position.packed());
  const auto near = static_cast<std::int16_t>(ghosts_reach(board, pixels));
  const Coordinates apart =
      four(ghosts[0].position, ghosts[1].position, ghosts[2].position, ghosts[3].position) - player;
  const Coordinates to_edges =
      (four(board.first_pixel, board.last_pixel, board.first_pixel, board.last_pixel) - player) *
      Coordinates{-1, -1, 1, 1, -1, -1, 1, 1};
  const auto near_on_both_axes = std::bit_cast<Lanes>(std::bit_cast<Lanes>((apart < near) & (-apart < near)) == ~0U);
  const auto near_an_edge = std::bit_cast<Lanes>(std::bit_cast<Lanes>(to_edges < near) != 0);
  const auto few_dots = static_cast<unsigned>(may_eat_the_last_dot(board, state, pixels));
  return (top_bits(near_on_both_axes | near_an_edge) | few_dots) != 0;
}

/// A step of the usual length reaches the next tile at most.
inline Directions pushes_that_count(const Board& board, const State& state, const ComingStep& step) {
  const Player& player = state.player;
  const int pixels = most_pixels_in(board, step);
  const Tile tile = player.tile;
  const Tile next = tile.moved(player.heading);
  if (pixels > 9 || !is_within_bounds(centre_pixel(next), board)) [[unlikely]]
    return arcade::pushes_that_count(board, state, step);

  const auto all_if = [](bool condition) { return 0U - static_cast<unsigned>(condition); };
  const unsigned onward = 1U << index_of(player.heading);
  const unsigned here = Walkways{board}.exits(tile).bits();
  const unsigned is_blocked = all_if((here & onward) == 0);
  const unsigned goes_on = ~is_blocked & all_if(progress(player.position, player.heading) + pixels > 8);
  const unsigned there = Walkways{board}.exits(next).bits();
  const unsigned ways = here | (there & goes_on);

  const unsigned meets_a_wall = is_blocked | (goes_on & all_if((there & onward) == 0));
  const unsigned stands = is_blocked & all_if(moves_to_centre(player.position, player.facing) == 0);
  const unsigned sticks_aside = ((1U << static_cast<unsigned>(step.sticking)) >> 1U) & ~onward;
  const unsigned pushed_aside =
      ((1U << index_of(player.last_pushed) | 1U << index_of(player.facing)) & ~onward) | sticks_aside;
  const unsigned anything = all_if(((meets_a_wall & ~stands & pushed_aside) | (ways & sticks_aside)) != 0);
  const unsigned from_start = step.ways_from_start.bits() & all_if(is_near_a_new_start(board, state, pixels));
  return std::bit_cast<Directions>(static_cast<std::uint8_t>((ways | from_start | anything) & every_direction.bits()));
}

}  // namespace wakka::arcade::fast
