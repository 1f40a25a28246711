#include "maze/pen.hpp"

#include <algorithm>

namespace wakka {
namespace {

using CellTest = std::function<bool(Tile)>;

/// What lies behind a gap, if that is a small room which is wider than the gap and has no other way out.
std::vector<Tile> room_behind(const std::vector<Tile>& gap, Direction in, const CellTest& is_wall) {
  constexpr std::size_t largest = 40;
  std::vector<Tile> room{gap.front().moved(in)};
  const auto has = [&room](Tile tile) { return std::ranges::count(room, tile) > 0; };
  if (is_wall(room.front())) return {};
  for (std::size_t done = 0; done < room.size(); ++done) {
    for (const Direction way : all_directions) {
      const Tile next = room[done].moved(way);
      if (!is_wall(next) && !has(next) && std::ranges::count(gap, next) == 0) room.push_back(next);
    }
    if (room.size() > largest) return {};
  }
  const auto [left, right] = std::ranges::minmax(room, {}, &Tile::x);
  const auto [top, bottom] = std::ranges::minmax(room, {}, &Tile::y);
  const Tile size{right.x - left.x + 1, bottom.y - top.y + 1};
  const bool is_a_room = std::ssize(room) == size.x * size.y && (is_horizontal(in) ? size.y : size.x) > std::ssize(gap);
  return is_a_room ? room : std::vector<Tile>();
}

}  // namespace

std::optional<Pen> find_pen(Tile size, const CellTest& is_wall) {
  constexpr std::size_t widest_gap = 4;
  const auto is_inside = [&](Tile tile) { return tile.x >= 0 && tile.y >= 0 && tile.x < size.x && tile.y < size.y; };
  const CellTest stops = [&](Tile tile) { return is_inside(tile) && is_wall(tile); };
  const auto off_centre = [&](const Pen& pen) {
    Tile sum;
    for (const Tile tile : pen.inside) sum = sum + tile + tile - size + Tile{1, 1};
    return std::max(100 * std::abs(sum.x) / size.x, 100 * std::abs(sum.y) / size.y) / std::ssize(pen.inside);
  };
  std::optional<Pen> best;
  Grid<char>(size.x, size.y).for_each_tile([&](Tile first) {
    for (const Direction in : all_directions) {
      const Direction along = is_horizontal(in) ? Direction::down : Direction::right;
      Pen pen;
      for (Tile tile = first; !stops(tile) && pen.gap.size() <= widest_gap; tile = tile.moved(along))
        pen.gap.push_back(tile);
      if (pen.gap.empty() || pen.gap.size() > widest_gap || !stops(first.moved(opposite(along)))) continue;
      const auto leads_out = [&](Tile tile) { return !stops(tile.moved(opposite(in))); };
      if (std::ranges::all_of(pen.gap, leads_out)) pen.inside = room_behind(pen.gap, in, stops);
      if (!pen.inside.empty() && off_centre(pen) < (best ? off_centre(*best) : 34)) best = std::move(pen);
    }
  });
  return best;
}

}  // namespace wakka
