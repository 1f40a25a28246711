#pragma once

// The same pushes as ../action_mask.hpp allows, with arithmetic in place of branches: no processor can predict a stick.

#include "agents/learning/action_mask.hpp"
#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/lanes.hpp"

namespace wakka::fast {

template <class SomeMatch>
Directions pushes_that_count(const SomeMatch& match, const ComingStep& step) {
  return wakka::pushes_that_count(match, step);
}

inline bool may_start_again(const ArcadeMatch& match, const arcade::Board& board, int pixels) {
  using arcade::fast::Coordinates;
  using arcade::fast::Lanes;
  const auto& ghosts = match.state.ghosts;
  const auto four = [](Pixel a, Pixel b, Pixel c, Pixel d) {
    return std::bit_cast<Coordinates>(Lanes{a.packed(), b.packed(), c.packed(), d.packed()});
  };
  const auto player = std::bit_cast<Coordinates>(Lanes{} + match.state.player.position.packed());
  const auto near = static_cast<std::int16_t>(8 + 2 * pixels);
  const Coordinates apart =
      four(ghosts[0].position, ghosts[1].position, ghosts[2].position, ghosts[3].position) - player;
  const Coordinates to_edges =
      (four(board.first_pixel, board.last_pixel, board.first_pixel, board.last_pixel) - player) *
      Coordinates{-1, -1, 1, 1, -1, -1, 1, 1};
  const auto near_on_both_axes = std::bit_cast<Lanes>(std::bit_cast<Lanes>((apart < near) & (-apart < near)) == ~0U);
  const auto near_an_edge = std::bit_cast<Lanes>(std::bit_cast<Lanes>(to_edges < near) != 0);
  const auto few_dots = static_cast<unsigned>(match.status().food_left <= 1 + pixels / 4);
  return (arcade::fast::top_bits(near_on_both_axes | near_an_edge) | few_dots) != 0;
}

/// A step of the usual length reaches the next tile at most.
inline Directions pushes_that_count(const ArcadeMatch& match, const ComingStep& step) {
  const arcade::Board& board = match.rules->board(match.state);
  const arcade::Player& player = match.state.player;
  const int pixels = most_pixels_in(board, step);
  const Tile tile = player.tile;
  const Tile next = tile.moved(player.heading);
  if (pixels > 9 || !arcade::fast::is_within_bounds(arcade::centre_pixel(next), board)) [[unlikely]]
    return wakka::pushes_that_count(match, step);

  const auto all_if = [](bool condition) { return 0U - static_cast<unsigned>(condition); };
  const auto exits_of = [&](const arcade::Square& square) {
    return (square.tunnel_mouth ? horizontal_directions : square.exits).bits();
  };
  const unsigned onward = 1U << index_of(player.heading);
  const unsigned here = exits_of(board[tile]);
  const unsigned is_blocked = all_if((here & onward) == 0);
  const unsigned goes_on = ~is_blocked & all_if(arcade::fast::progress(player.position, player.heading) + pixels > 8);
  const unsigned there = exits_of(board[next]);
  const unsigned ways = here | (there & goes_on);

  const unsigned meets_a_wall = is_blocked | (goes_on & all_if((there & onward) == 0));
  const unsigned stands = is_blocked & all_if(arcade::fast::moves_to_centre(player.position, player.facing) == 0);
  const unsigned sticks_aside = ((1U << static_cast<unsigned>(step.sticking)) >> 1U) & ~onward;
  const unsigned pushed_aside =
      ((1U << index_of(player.last_pushed) | 1U << index_of(player.facing)) & ~onward) | sticks_aside;
  const unsigned anything = all_if(((meets_a_wall & ~stands & pushed_aside) | (ways & sticks_aside)) != 0);
  const unsigned from_start = step.ways_from_start.bits() & all_if(may_start_again(match, board, pixels));
  return std::bit_cast<Directions>(static_cast<std::uint8_t>((ways | from_start | anything) & every_direction.bits()));
}

}  // namespace wakka::fast
