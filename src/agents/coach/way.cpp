#include "agents/coach/way.hpp"

#include "agents/coach/human_limits.hpp"

namespace wakka {

Way::Way(Game game, std::span<const Input> inputs) : cells{game.cast().player().tile}, figures{game.cast().player()} {
  Micros stood{};
  for (const Input input : inputs) {
    if (game.step(input).has_any(Events(Event::caught, Event::level_cleared))) break;
    const Figure player = game.cast().player();
    const bool stands = player.spot == figures.back().spot;
    if (!stands && stood > 2 * reaction_time) waits.push_back({cells.size() - 1, std::ssize(figures) - 1});
    stood = stands && game.status().playing ? stood + game.tick_time() : Micros{};
    figures.push_back(player);
    if (player.tile != cells.back()) cells.push_back(player.tile);
  }
}

Direction Way::step_from(std::size_t place) const {
  const Direction towards = directions_towards(cells[place], cells[place + 1]).first();
  const bool takes_a_tunnel = squared_distance(cells[place], cells[place + 1]) > 2;
  return takes_a_tunnel ? opposite(towards) : towards;
}

const Way::Wait* Way::wait_at(std::size_t place, std::int64_t ticks) const {
  const auto found =
      std::ranges::find_if(waits, [&](const Wait& wait) { return wait.place == place && wait.until > ticks; });
  return found == waits.end() ? nullptr : &*found;
}

std::optional<std::size_t> Way::place_of(Tile tile, std::size_t reached) const {
  constexpr std::size_t cells_looked_at = 3;
  for (std::size_t place = reached; place < std::min(reached + cells_looked_at, cells.size()); ++place) {
    if (cells[place] == tile) return place;
  }
  return std::nullopt;
}

}  // namespace wakka
