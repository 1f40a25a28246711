#include "maze/grid/proposal.hpp"

#include "core/user_text.hpp"
#include "maze/pen.hpp"

namespace wakka {
namespace {

using CellTest = std::function<bool(Tile)>;

/// Whether a cell is part of a square of four in which the other three pass the test.
bool is_in_a_square(const SignGrid& grid, Tile tile, const CellTest& test) {
  return std::ranges::any_of(std::array<Tile, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Tile step) {
    const Tile corner = tile + step;
    return grid.cells.contains(corner) && test(corner) && test({corner.x, tile.y}) && test({tile.x, corner.y});
  });
}

/// How many cells of one sign, or of all but one, join up in ways of one cell's width inside the edge.
std::ptrdiff_t corridor_length(const SignGrid& grid, std::size_t sign, bool is_the_wall) {
  const CellTest is_open = [&](Tile tile) {
    return (grid.cells[tile] == sign) != is_the_wall && !grid.cells.on_edge(tile);
  };
  return std::ranges::count_if(grid.cells.largest_region(is_open),
                               [&](Tile tile) { return !is_in_a_square(grid, tile, is_open); });
}

/// Of the commonest signs but `wall`, the one that makes the longest corridor.
std::size_t likeliest_corridor(const SignGrid& grid, std::size_t wall) {
  std::vector<std::size_t> signs = grid.commonest_first();
  signs.resize(std::min<std::size_t>(signs.size(), 6));
  return std::ranges::max(signs, {},
                          [&](std::size_t sign) { return sign == wall ? -1 : corridor_length(grid, sign, false); });
}

/// How many of the cells beside these pass a test.
std::ptrdiff_t count_beside(const std::vector<Tile>& cells, const CellTest& test) {
  std::ptrdiff_t count = 0;
  for (const Tile tile : cells)
    count += std::ranges::count_if(all_directions, [&](Direction way) { return test(tile.moved(way)); });
  return count;
}

class Proposer {
 public:
  Proposer(const SignGrid& grid, SomeRoles roles) : grid_(grid), roles_(std::move(roles)) {}

  std::vector<SignRole> run() {
    for (const std::size_t sign : undecided()) {
      if (character_of(sign) >= 0x2500 && character_of(sign) <= 0x259F) roles_[sign] = SignRole::wall;  // Box drawing.
      if (is_among(sign, U".\u00B7\u2022\u2219") && !has(SignRole::dot)) roles_[sign] = SignRole::dot;
    }
    if (!has(SignRole::wall) && !undecided().empty()) find_walls();
    if (!has(SignRole::dot) && !undecided().empty()) find_dots();
    if (!undecided().empty()) pen_ = find_pen(grid_.cells.width(), grid_.cells.height(), is(SignRole::wall));
    has_figures_ = has(SignRole::player) || (!undecided().empty() && cells_of(undecided().back()).size() == 1);
    for (const std::size_t sign : undecided()) roles_[sign] = usual_role(sign);
    for (const std::size_t sign : undecided()) roles_[sign] = role_by_shape(sign);
    std::vector<SignRole> roles;
    for (const std::optional<SignRole> role : roles_) roles.push_back(role.value_or(SignRole::floor));
    return roles;
  }

 private:
  const std::vector<Tile>& cells_of(std::size_t sign) const { return grid_.signs[sign].cells; }
  bool has(SignRole role) const { return std::ranges::count(roles_, role) > 0; }
  CellTest is(std::optional<SignRole> role) const {
    return [this, role](Tile tile) { return grid_.cells.contains(tile) && roles_[grid_.cells[tile]] == role; };
  }
  CellTest is_sign(std::size_t sign) const {
    return [this, sign](Tile tile) { return grid_.cells.contains(tile) && grid_.cells[tile] == sign; };
  }
  char32_t character_of(std::size_t sign) const {
    const std::u32string characters = code_points(grid_.signs[sign].text);
    return characters.size() == 1 ? characters.front() : 0;
  }
  bool is_among(std::size_t sign, std::u32string_view characters) const {
    return characters.find(character_of(sign)) != std::u32string_view::npos;
  }
  std::ptrdiff_t on_the_edge(std::size_t sign) const {
    return count_beside(cells_of(sign), [this](Tile tile) { return !grid_.cells.contains(tile); });
  }

  /// The commonest first.
  std::vector<std::size_t> undecided() const {
    std::vector<std::size_t> signs = grid_.commonest_first();
    std::erase_if(signs, [this](std::size_t sign) { return roles_[sign].has_value(); });
    return signs;
  }

  /// As ghosts and their house are.
  bool is_huddled(std::size_t sign) const {
    const Tile extent = extent_of(cells_of(sign));
    return 2 * extent.x < grid_.cells.width() && 2 * extent.y < grid_.cells.height();
  }

  /// As energizers are.
  bool is_scattered(std::size_t sign) const {
    return cells_of(sign).size() <= 12 && !is_huddled(sign) &&
           count_beside(cells_of(sign), is_sign(sign)) + on_the_edge(sign) == 0;
  }

  /// Walls are what runs round the edge, unless that is only a margin.
  void find_walls() {
    constexpr std::size_t most_signs_without_a_tile_set = 14;
    const std::vector<std::size_t> signs = undecided();
    const std::size_t outer = std::ranges::max(signs, {}, [this](std::size_t sign) { return on_the_edge(sign); });
    const std::size_t inner = std::ranges::max(
        signs, {}, [&](std::size_t sign) { return sign == outer ? 0 : count_beside(cells_of(sign), is_sign(outer)); });
    // With that sign for the wall, the cells that lie in corridors. Those of a margin do not count.
    const auto corridors = [&](std::size_t wall) {
      const CellTest is_open = std::not_fn(is_sign(wall));
      return grid_.cells
          .where([&](Tile tile) {
            return is_open(tile) && grid_.cells[tile] != outer && !is_in_a_square(grid_, tile, is_open);
          })
          .size();
    };
    const bool is_a_margin = corridors(inner) + (is_among(outer, U" _") ? 1 : 0) > 2 * corridors(outer);
    const bool is_in_lines = is_among(outer, U"+-|") && (!is_a_margin || is_among(inner, U"+-|"));
    const bool runs_round = is_in_lines || on_the_edge(outer) > grid_.cells.width() + grid_.cells.height();
    if (!runs_round || signs.size() > most_signs_without_a_tile_set) {
      find_walls_of_a_tile_set(likeliest_corridor(grid_, runs_round ? outer : roles_.size()));
      return;
    }
    roles_[outer] = SignRole::floor;
    roles_[is_a_margin ? inner : outer] = SignRole::wall;
    for (const std::size_t sign : signs) {
      if (is_in_lines && is_among(sign, U"+-|") && on_the_edge(sign) > 0) roles_[sign] = SignRole::wall;
    }
  }

  /// Where each piece of wall has its own sign, one that carries a corridor on is open, and one that would only widen
  /// it is a wall.
  void find_walls_of_a_tile_set(std::size_t corridor) {
    std::vector<std::size_t> signs = undecided();
    std::erase(signs, corridor);
    for (const std::size_t sign : signs) roles_[sign] = SignRole::wall;
    for (const std::size_t sign : signs) {
      const CellTest is_open = [&](Tile tile) {
        return grid_.cells.contains(tile) && (roles_[grid_.cells[tile]] != SignRole::wall || grid_.cells[tile] == sign);
      };
      int lead = 0;
      for (const Tile tile : cells_of(sign)) {
        const bool widens = is_in_a_square(grid_, tile, is_open) || count_beside({tile}, is_open) < 2;
        if (count_beside({tile}, is_sign(corridor)) > 0) lead += widens ? -3 : 1;
      }
      if (lead > 0) roles_[sign].reset();
    }
  }

  /// Dots are a common sign of the corridors: the one that energizers lie among, or else one that is not blank.
  void find_dots() {
    std::vector<std::size_t> counts(roles_.size());
    for (const Tile tile : grid_.cells.largest_region(std::not_fn(is(SignRole::wall)))) ++counts[grid_.cells[tile]];
    const CellTest is_an_energizer = [this](Tile tile) { return is({})(tile) && is_scattered(grid_.cells[tile]); };
    roles_[std::ranges::max(undecided(), {}, [&, most = std::ranges::max(counts)](std::size_t sign) {
      return std::tuple(8 * counts[sign] > most && !is_scattered(sign), count_beside(cells_of(sign), is_an_energizer),
                        !is_among(sign, U" _"), counts[sign]);
    })] = SignRole::dot;
  }

  /// What stands in a pen is its floor or a ghost, whatever its letter. Elsewhere a sign is what many games make it.
  std::optional<SignRole> usual_role(std::size_t sign) const {
    const std::size_t count = cells_of(sign).size();
    if (is_among(sign, U" _")) return SignRole::floor;
    if (has_figures_ && count <= max_ghost_starts && is_among(sign, U"GgME\u15E3")) return SignRole::ghost;
    if (std::ranges::all_of(cells_of(sign), [this](Tile tile) { return std::ranges::count(pen_.inside, tile) > 0; }))
      return count > 4 || (!has_figures_ && !is_among(sign, U"Gg")) ? SignRole::house : SignRole::ghost;
    if (count == 1 && !has(SignRole::player) && is_among(sign, U"P@CS<>\u15E7")) return SignRole::player;
    if (count == 1 && !has(SignRole::fruit) && is_among(sign, U"F$")) return SignRole::fruit;
    if (count == 1 && is_among(sign, U"BIRbiprc")) return SignRole::ghost;
    if (count <= 12 && is_among(sign, count == 1 ? U"*+\u25C9\u25CF" : U"*+\u25C9\u25CFoO")) return SignRole::energizer;
    if (count <= 8 && is_among(sign, U"-=")) return SignRole::door;
    return count > 1 && is_among(sign, U"hH") ? std::optional(SignRole::house) : std::nullopt;
  }

  SignRole role_by_shape(std::size_t sign) const {
    const std::vector<Tile>& cells = cells_of(sign);
    if (cells.size() == 1) {
      const bool is_alone = count_beside(cells, is(SignRole::ghost)) + count_beside(cells, is({})) == 0;
      if (is_alone && !has(SignRole::player)) return SignRole::player;
      return is_alone && is_among(sign, U"oO") ? SignRole::energizer : SignRole::ghost;
    }
    if (is_scattered(sign) && !has(SignRole::energizer)) return SignRole::energizer;
    const bool is_clear_of_dots = is_a_rectangle(cells) && count_beside(cells, is(SignRole::dot)) == 0;
    const Tile along = cells[1] - cells[0];
    if (is_clear_of_dots && cells.size() <= 4 && std::min(extent_of(cells).x, extent_of(cells).y) == 1 &&
        is(SignRole::wall)(cells.front() - along) && is(SignRole::wall)(cells.back() + along))
      return SignRole::door;
    if (!is_huddled(sign)) return SignRole::floor;
    if (cells.size() <= 4 && (has_figures_ || is_among(sign, U"Gg"))) return SignRole::ghost;
    return is_clear_of_dots && (cells.size() <= 4 || has(SignRole::door)) ? SignRole::house : SignRole::floor;
  }

  const SignGrid& grid_;
  SomeRoles roles_;
  Pen pen_;
  bool has_figures_ = false;  ///< A grid without the player's start seldom has the ghosts'.
};

}  // namespace

std::vector<SignRole> propose_roles(const SignGrid& grid, SomeRoles roles) {
  return Proposer(grid, std::move(roles)).run();
}

int likeness_to_a_maze(const SignGrid& grid) {
  const std::vector<Tile> edge = grid.cells.where([&](Tile tile) { return grid.cells.on_edge(tile); });
  const auto even = std::ranges::count_if(edge, [&](Tile tile) {
    const Tile next = tile.moved(tile.y == 0 || tile.y == grid.cells.height() - 1 ? Direction::right : Direction::down);
    return grid.cells.contains(next) && grid.cells[next] == grid.cells[tile];
  });
  if (std::min(grid.cells.width(), grid.cells.height()) < 5 || 2 * even < std::ssize(edge)) return 0;
  const std::size_t wall = grid.cells[{1, 0}];
  return corridor_length(grid, wall, true) >= 8 || corridor_length(grid, likeliest_corridor(grid, wall), false) >= 8
             ? 2
             : 1;
}

}  // namespace wakka
