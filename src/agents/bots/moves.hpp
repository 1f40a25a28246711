#pragma once

// A move takes the player from one cell to the next. The bots and the solver both search by moves.

#include <span>
#include <vector>

#include "games/game.hpp"

namespace wakka {

/// Calls `visit(input)` for each open way, and for standing still where the player can.
template <class SomeMatch, class Visit>
void for_each_move(const SomeMatch& match, Direction heading, Visit visit) {
  const Directions ways = match.open_ways();
  for (const Direction way : all_directions) {
    if (ways.has(way)) visit(push(way));
  }
  if (SomeMatch::Rules::info.momentum != Momentum::rolls_on || !ways.has(heading)) visit(Input::none);
}

/// Holds `input` until the player is in another cell or has plainly stopped, and then through any pause that follows.
template <class SomeMatch>
std::pair<Events, std::uint16_t> make_move(SomeMatch& match, Input input) {
  constexpr int cell_ticks = SomeMatch::Rules::info.ticks_per_cell;
  const int patience = input == Input::none ? (cell_ticks + 1) / 2 : 2 * cell_ticks - 1;
  const Tile from = match.player_tile();
  Events events;
  for (int ticks = 1;; ++ticks) {
    events.add(match.step(input));
    const Status status = match.status();
    const bool ended = status.over || events.has(Event::caught) || events.has(Event::level_cleared);
    if (ended || (status.playing && (ticks >= patience || match.player_tile() != from)))
      return {events, static_cast<std::uint16_t>(ticks)};
  }
}

inline std::vector<Input> inputs_of(std::span<const InputRun> line) {
  std::vector<Input> inputs;
  for (const auto [input, ticks] : line) inputs.insert(inputs.end(), ticks, input);
  return inputs;
}

}  // namespace wakka
