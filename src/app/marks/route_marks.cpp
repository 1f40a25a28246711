#include "app/marks/route_marks.hpp"

#include "core/text.hpp"

namespace wakka {
namespace {

std::vector<Tile> cells_of(PatternPath::Leg leg) {
  std::vector<Tile> cells;
  for (const PatternPath::Visit& visit : leg) cells.push_back(visit.cell);
  return cells;
}

void mark_as_risky(Scene& scene, Tile cell) {
  const Spot centre = centre_of(cell);
  for (const int radius : {spots_per_cell * 3 / 4, spots_per_cell * 7 / 8})
    scene.marks.push_back({Mark::Shape::circle, Ink::bad, centre, centre + Spot{radius, 0}});
  scene.mark_cell(Mark::Shape::shade, Ink::bad, cell, 70);
}

/// The ticks for which a turn is put off, if that is long enough to be seen.
int wait_before(const RouteMap& map, const PatternPath::Visit& turn) {
  const Move* move = turn.player.pending();
  const bool is_this_turn =
      move != nullptr && move->kind == Move::Kind::turn && move->tile == turn.cell + map.start().first_tile();
  return is_this_turn && move->ticks >= map.start().info().ticks_per_cell ? move->ticks : 0;
}

}  // namespace

void mark_part_of_route(Scene& scene, const RouteMap& map, PatternPath::Leg part, Ink ink) {
  for (const PatternPath::Visit& visit : part) scene.mark_cell(Mark::Shape::shade, ink, visit.cell, 45);
  for (const PatternPath::Visit* turn : map.turns_of(part)) {
    if (map.is_risky(*turn)) mark_as_risky(scene, turn->cell);
  }
  for (const PatternPath::Visit* turn : map.turns_of(part))
    scene.mark_way(Ink::plain, turn->cell, map.path().way_out(*turn).value_or(Direction::right));
}

void mark_whole_route(Scene& scene, const RouteMap& map) {
  constexpr std::array inks{Ink::good, Ink::player, Ink::ghost3, Ink::ghost2, Ink::ghost4, Ink::plain};
  // Legs that share a corridor run side by side.
  constexpr std::array lanes{0, -2, 2, -4, 4};
  const std::vector<PatternPath::Leg>& legs = map.legs();
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    const int aside = lanes[leg % lanes.size()] * spots_per_cell / 8;
    const Ink ink = inks[leg % inks.size()];
    const Spot shift{aside, aside};
    scene.mark_path(cells_of(legs[leg]), ink, shift);
    for (const PatternPath::Visit* turn : map.turns_of(legs[leg])) {
      const Spot from = centre_of(turn->cell) + shift;
      const Direction way = map.path().way_out(*turn).value_or(Direction::right);
      scene.marks.push_back(
          {Mark::Shape::arrow, ink, from.moved(way, spots_per_cell), from.moved(way, 2 * spots_per_cell)});
    }
  }
  for (const RouteMap::RiskyTurn& turn : map.risky_turns()) mark_as_risky(scene, map.path().visits()[turn.visit].cell);
  for (std::size_t leg = legs.size(); leg-- > 0;)
    scene.mark_cell(Mark::Shape::number, inks[leg % inks.size()], legs[leg].front().cell, static_cast<int>(leg) + 1);
}

std::string turns_in_words(const RouteMap& map, std::span<const PatternPath::Visit* const> turns) {
  std::vector<std::string> words;
  for (const PatternPath::Visit* turn : turns) {
    const std::string way = tr(name_of(map.path().way_out(*turn).value_or(Direction::right)));
    words.push_back(map.is_risky(*turn) ? upper_case(way) + '!' : way);
    if (const int ticks = wait_before(map, *turn); ticks > 0) words.back() += concat('+', ticks);
  }
  return listed(words);
}

}  // namespace wakka
