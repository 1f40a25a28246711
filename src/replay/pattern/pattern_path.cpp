#include "replay/pattern/pattern_path.hpp"

#include <set>

#include "core/limits.hpp"

namespace wakka {

PatternPath::PatternPath(const Game& start, std::span<const Move> moves)
    : maze_(start.maze()), first_tile_(start.first_tile()), first_heading_(start.cast().player().heading) {
  Game game = start;
  PatternPlayer player(Pattern(moves.begin(), moves.end()));
  visits_.push_back({cell_of_player(game), 0, player});
  const Counters before = start.counters();
  const auto note_the_cell = [&](Input /*input*/) {
    const Tile cell = cell_of_player(game);
    // Some games put the player back on the start in the very tick that ends a life or a level.
    const auto leads_there = [&](Direction way) { return maze_->neighbour(visits_.back().cell, way) == cell; };
    const bool has_ended =
        game.counters().deaths > before.deaths || game.counters().levels_cleared > before.levels_cleared;
    if (cell != visits_.back().cell && (!has_ended || std::ranges::any_of(all_directions, leads_there)))
      visits_.push_back({cell, game.tick() - before.ticks, player});
  };
  end_ = game.visit([&](auto& match) {
    return play_out(match, player, before.levels_cleared + 1, before.ticks + max_recorded_ticks, note_the_cell);
  });
  ticks_ = game.tick() - before.ticks;
  if (end_ != PatternEnd::cleared) {
    // It ends where its moves do, with one more cell to show the way of its last turn.
    const auto last = std::ranges::find(visits_, nullptr, [](const Visit& visit) { return visit.player.pending(); });
    if (visits_.end() - last < 2) return;
    ticks_ = std::next(last)->tick;
    visits_.erase(std::next(last), visits_.end());
    end_ = PatternEnd::stuck;
    return;
  }
  // A board can end before the player is seen in the cell of its last dot.
  const FoodSet food = food_left_at(visits_.back(), start.food());
  for (const Direction way : all_directions) {
    if (!maze_->exits(visits_.back().cell).has(way)) continue;
    const Tile next = maze_->neighbour(visits_.back().cell, way);
    if (food.at(*maze_, next) == Food::none) continue;
    visits_.push_back({next, ticks_, player});
    break;
  }
}

FoodSet PatternPath::food_left_at(const Visit& visit, FoodSet food) const {
  for (const Visit& passed : std::span(visits_.data(), std::next(&visit))) food.eat(*maze_, passed.cell);
  return food;
}

std::optional<Direction> PatternPath::way_out(const Visit& visit) const {
  if (&visit == &visits_.back()) return std::nullopt;
  const Tile next = std::next(&visit)->cell;
  for (const Direction way : all_directions) {
    if (maze_->neighbour(visit.cell, way) == next) return way;
  }
  return directions_towards(visit.cell, next).first();
}

std::optional<Direction> PatternPath::turn_at(const Visit& visit) const {
  const std::optional<Direction> way_in = &visit == &visits_.front() ? first_heading_ : way_out(*std::prev(&visit));
  return way_out(visit) == way_in ? std::nullopt : way_out(visit);
}

const PatternPath::Visit* PatternPath::visit_of(std::size_t move) const {
  const Tile cell = visits_.front().player.pattern()[move].tile - first_tile_;
  const auto found = std::ranges::find_if(
      visits_, [&](const Visit& visit) { return visit.player.done() >= move && visit.cell == cell; });
  return found == visits_.end() || found->player.done() > move + 1 ? nullptr : &*found;
}

std::vector<PatternPath::Leg> PatternPath::legs() const {
  constexpr std::size_t most_legs = 20;
  const std::size_t shortest = std::max<std::size_t>(visits_.size() / most_legs + 1, 8);
  const std::size_t longest = std::max<std::size_t>(3 * shortest, 60);
  std::vector<Leg> legs;
  std::set<std::uint32_t> seen;
  std::size_t first = 0;
  std::size_t last_turn = 0;
  for (std::size_t at = 0; at < visits_.size(); ++at) {
    const bool is_there_again = !seen.insert(visits_[at].cell.packed()).second;
    // A leg ends at a turn if it can.
    const std::size_t cut = last_turn >= first + shortest ? last_turn : at;
    if ((is_there_again || at >= first + longest) && cut >= first + shortest && at + shortest / 2 < visits_.size()) {
      legs.push_back(Leg(visits_).subspan(first, cut - first + 1));
      first = at = cut;
      seen = {visits_[cut].cell.packed()};
    }
    if (turn_at(visits_[at])) last_turn = at;
  }
  legs.push_back(Leg(visits_).subspan(first));
  return legs;
}

}  // namespace wakka
