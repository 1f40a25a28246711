#include "maze/grid/proposal.hpp"

#include <algorithm>

#include "core/user_text.hpp"
#include "maze/grid/shape.hpp"
#include "maze/pen.hpp"

namespace wakka {
namespace {

/// What a character stands for in many games, if there are about that many of it.
struct Custom {
  std::u32string_view characters;
  SignRole role;
  std::size_t fewest;
  std::size_t most;
};

constexpr std::size_t any_number = max_maze_side * std::size_t{max_maze_side};

/// The first that fits counts. A role that only one sign can have goes to the first that asks for it.
constexpr std::array<Custom, 8> customs{{
    {U"P@CS<>\u15E7", SignRole::player, 1, 1},
    {U"oOp", SignRole::player, 1, 1},
    {U"F$", SignRole::fruit, 1, 1},
    {U"GgME\u15E3", SignRole::ghost, 1, max_ghost_starts},
    {U"BIRbiprc", SignRole::ghost, 1, 1},
    {U"oO*+\u25C9\u25CF", SignRole::energizer, 1, 12},
    {U"-=", SignRole::door, 1, 8},
    {U"hH", SignRole::house, 2, any_number},
}};

class Proposer {
 public:
  Proposer(const SignGrid& grid, std::vector<std::optional<SignRole>> roles) : grid_(grid), roles_(std::move(roles)) {}

  std::vector<SignRole> run() {
    find_walls();
    if (!has(SignRole::dot)) find_dots();
    for (const std::size_t sign : undecided()) {
      if (is_blank(sign)) roles_[sign] = SignRole::floor;
    }
    look_into_the_pen();
    follow_customs();
    place_the_others();
    std::vector<SignRole> roles;
    for (const std::optional<SignRole> role : roles_) roles.push_back(role.value_or(SignRole::floor));
    return roles;
  }

 private:
  const std::vector<Tile>& cells_of(std::size_t sign) const { return grid_.signs[sign].cells; }
  bool has(SignRole role) const { return std::ranges::count(roles_, role) > 0; }
  CellTest is(SignRole role) const {
    return [this, role](Tile tile) { return roles_[grid_.cells[tile]] == role; };
  }
  CellTest is_sign(std::size_t sign) const {
    return [this, sign](Tile tile) { return grid_.cells[tile] == sign; };
  }
  char32_t character_of(std::size_t sign) const {
    const std::u32string characters = code_points(grid_.signs[sign].text);
    return characters.size() == 1 ? characters.front() : 0;
  }
  bool is_among(std::size_t sign, std::u32string_view characters) const {
    return characters.find(character_of(sign)) != std::u32string_view::npos;
  }
  bool is_blank(std::size_t sign) const { return is_among(sign, U" _"); }
  bool looks_like_a_dot(std::size_t sign) const { return is_among(sign, U".\u00B7\u2022\u2219"); }
  std::vector<Tile> open_region() const { return largest_region(grid_, std::not_fn(is(SignRole::wall))); }

  /// The commonest first.
  std::vector<std::size_t> undecided() const {
    std::vector<std::size_t> signs = grid_.commonest_first();
    std::erase_if(signs, [this](std::size_t sign) { return roles_[sign].has_value(); });
    return signs;
  }

  /// The signs that run round the maze inside a margin of that sign, if there is any. `+`, `-` and `|` count as one.
  std::vector<std::size_t> signs_round(std::size_t margin) const {
    std::vector<std::size_t> rim;
    for (const Tile tile : rim_of(grid_, is_sign(margin))) rim.push_back(grid_.cells[tile]);
    std::erase_if(rim, [this](std::size_t sign) { return roles_[sign] || looks_like_a_dot(sign); });
    if (rim.empty()) return {};
    std::erase_if(rim, [&, outer = commonest(rim)](std::size_t sign) {
      return sign != outer && !(is_among(outer, U"+-|") && is_among(sign, U"+-|"));
    });
    if (std::ssize(rim) <= grid_.cells.width() + grid_.cells.height()) return {};
    std::ranges::sort(rim);
    return {rim.begin(), std::unique(rim.begin(), rim.end())};
  }

  /// With these for walls, how many cells lie in corridors of one cell's width. The outermost sign does not count.
  int corridor_cells(const std::vector<std::size_t>& walls, std::size_t outermost) const {
    const CellTest is_open = [&](Tile tile) { return std::ranges::count(walls, grid_.cells[tile]) == 0; };
    int count = 0;
    grid_.cells.for_each_tile([&](Tile tile) {
      count += is_open(tile) && grid_.cells[tile] != outermost && !is_in_a_square(grid_, tile, is_open) ? 1 : 0;
    });
    return count;
  }

  /// Walls are box drawing, or else what runs round the edge, unless that is only a margin.
  void find_walls() {
    constexpr std::size_t most_signs_without_a_tile_set = 14;
    for (const std::size_t sign : undecided()) {
      if (character_of(sign) >= 0x2500 && character_of(sign) <= 0x259F) roles_[sign] = SignRole::wall;
    }
    if (has(SignRole::wall) || undecided().empty()) return;
    std::vector<std::size_t> walls = signs_round(roles_.size());
    const std::size_t outermost = walls.empty() ? grid_.cells[{}] : walls.front();
    if (const std::vector<std::size_t> inner = signs_round(outermost);
        !inner.empty() && (walls.empty() ? is_blank(outermost)
                                         : corridor_cells(inner, outermost) + (is_blank(outermost) ? 1 : 0) >
                                               2 * corridor_cells(walls, outermost))) {
      walls = inner;
      roles_[outermost] = roles_[outermost].value_or(SignRole::floor);
    }
    if (walls.empty() || undecided().size() > most_signs_without_a_tile_set) {
      find_walls_of_a_tile_set(walls.empty() ? roles_.size() : walls.front());
      return;
    }
    for (const std::size_t sign : walls) roles_[sign] = SignRole::wall;
  }

  /// Where each piece of wall has its own sign, the corridors are found first. A sign that carries them on is open, and
  /// one that would only widen them is a wall.
  void find_walls_of_a_tile_set(std::size_t outermost) {
    const std::vector<std::size_t> signs = undecided();
    const std::size_t corridor = likeliest_corridor(grid_, outermost).first;
    for (const std::size_t sign : signs) {
      if (sign != corridor) roles_[sign] = SignRole::wall;
    }
    const CellTest is_open = std::not_fn(is(SignRole::wall));
    for (const std::size_t sign : signs) {
      const CellTest would_be_open = [&](Tile tile) { return is_open(tile) || grid_.cells[tile] == sign; };
      int touching = 0;
      int widening = 0;
      for (const Tile tile : cells_of(sign)) {
        if (count_beside(grid_, tile, is_sign(corridor)) == 0) continue;
        ++touching;
        widening += is_in_a_square(grid_, tile, would_be_open) || count_beside(grid_, tile, would_be_open) < 2 ? 1 : 0;
      }
      if (4 * widening < touching) roles_[sign].reset();
    }
  }

  /// Of two signs, the one that energizers lie among.
  std::optional<std::size_t> beside_energizers(std::size_t one, std::size_t other) const {
    std::array<int, 2> votes{};
    for (std::size_t sign = 0; sign < roles_.size(); ++sign) {
      if (sign == one || sign == other || roles_[sign] == SignRole::wall || !is_scattered(grid_, cells_of(sign)))
        continue;
      for (const Tile tile : cells_of(sign)) {
        votes[0] += count_beside(grid_, tile, is_sign(one));
        votes[1] += count_beside(grid_, tile, is_sign(other));
      }
    }
    if (votes[0] > 3 * votes[1]) return one;
    return votes[1] > 3 * votes[0] ? std::optional(other) : std::nullopt;
  }

  /// Dots are what most of the corridors hold, if the signs that could be bare floor say nothing against it.
  void find_dots() {
    std::vector<std::size_t> signs = undecided();
    if (const auto dot = std::ranges::find_if(signs, [this](std::size_t sign) { return looks_like_a_dot(sign); });
        dot != signs.end()) {
      roles_[*dot] = SignRole::dot;
      return;
    }
    if (signs.empty()) return;
    std::vector<int> counts(roles_.size());
    for (const Tile tile : open_region()) ++counts[grid_.cells[tile]];
    std::ranges::stable_sort(signs, std::greater(), [&](std::size_t sign) { return counts[sign]; });
    const std::size_t first = signs[0];
    std::erase_if(signs, [&](std::size_t sign) { return sign != first && is_scattered(grid_, cells_of(sign)); });
    if (signs.size() == 1 || 8 * counts[signs[1]] <= counts[first]) {
      roles_[first] = SignRole::dot;
      return;
    }
    roles_[beside_energizers(first, signs[1]).value_or(is_blank(first) ? signs[1] : first)] = SignRole::dot;
  }

  /// What stands only in a pen is its floor if it fills most of it, and otherwise a ghost, whatever its letter.
  void look_into_the_pen() {
    const std::optional<Pen> pen = find_pen({grid_.cells.width(), grid_.cells.height()}, is(SignRole::wall));
    if (!pen) return;
    for (const std::size_t sign : undecided()) {
      const std::vector<Tile>& cells = cells_of(sign);
      const auto lie_in = [&](const std::vector<Tile>& part) {
        return std::ranges::all_of(cells, [&](Tile tile) { return std::ranges::count(part, tile) > 0; });
      };
      const bool is_its_floor = cells.size() > 4 || (2 * cells.size() > pen->inside.size() && !may_have_a_player());
      if (lie_in(pen->inside))
        roles_[sign] = is_its_floor && !is_among(sign, U"Gg") ? SignRole::house : SignRole::ghost;
      if (lie_in(pen->gap) && cells.size() == pen->gap.size()) roles_[sign] = SignRole::door;
    }
  }

  void follow_customs() {
    for (const auto& [characters, role, fewest, most] : customs) {
      for (const std::size_t sign : undecided()) {
        const std::size_t count = cells_of(sign).size();
        const bool is_taken = (role == SignRole::player || role == SignRole::fruit) && has(role);
        if (is_among(sign, characters) && count >= fewest && count <= most && !is_taken && !lies_otherwise(sign, role))
          roles_[sign] = role;
      }
    }
  }

  /// Whether its places speak against a letter's usual role: o may be the orange ghost, E an energizer and G a gate.
  bool lies_otherwise(std::size_t sign, SignRole usual) const {
    const std::vector<Tile>& cells = cells_of(sign);
    if (usual == SignRole::energizer)
      return cells.size() == 1 && count_beside(grid_, cells.front(), is(SignRole::ghost)) > 0;
    if (usual != SignRole::ghost || may_have_a_player()) return false;
    const std::optional<SignRole> by_shape = role_by_shape(sign);
    return by_shape == SignRole::door || (by_shape == SignRole::energizer && is_among(sign, U"E"));
  }

  /// A grid without the player's start seldom has the ghosts'.
  bool may_have_a_player() const {
    return has(SignRole::player) ||
           std::ranges::any_of(undecided(), [this](std::size_t sign) { return cells_of(sign).size() == 1; });
  }

  /// Whether all dots can still be reached when these cells are shut.
  bool can_be_shut(std::size_t sign) const {
    const CellTest is_wall = is(SignRole::wall);
    const auto dots_in = [this](const std::vector<Tile>& region) {
      return std::ranges::count_if(region, is(SignRole::dot));
    };
    return dots_in(largest_region(grid_, [&](Tile tile) { return !is_wall(tile) && grid_.cells[tile] != sign; })) ==
           dots_in(open_region());
  }

  std::optional<SignRole> role_by_shape(std::size_t sign) const {
    const std::vector<Tile>& cells = cells_of(sign);
    const auto touches_dots = [this](Tile tile) { return count_beside(grid_, tile, is(SignRole::dot)) > 0; };
    if (is_scattered(grid_, cells)) return has(SignRole::energizer) ? std::nullopt : std::optional(SignRole::energizer);
    if (!is_huddled(grid_, cells)) return has(SignRole::floor) ? std::nullopt : std::optional(SignRole::floor);
    if (cells.size() > 1 && bridges_a_gap(grid_, cells, is(SignRole::wall)) &&
        std::ranges::none_of(cells, touches_dots))
      return SignRole::door;
    if (cells.size() > 4 || !may_have_a_player()) return can_be_shut(sign) ? SignRole::house : SignRole::floor;
    return cells.size() > 1 ? std::optional(SignRole::ghost) : std::nullopt;
  }

  /// Signs that stand once are figures. The player is the one that is furthest from the others.
  void place_figures(const std::vector<std::size_t>& lone) {
    const auto remoteness = [&](std::size_t sign) {
      int sum = 0;
      for (const std::size_t other : lone) sum += squared_distance(cells_of(sign).front(), cells_of(other).front());
      return sum;
    };
    if (!has(SignRole::player)) roles_[std::ranges::max(lone, {}, remoteness)] = SignRole::player;
    for (const std::size_t sign : lone) roles_[sign] = roles_[sign].value_or(SignRole::ghost);
  }

  void place_the_others() {
    constexpr std::size_t most_worth_a_guess = 12;
    std::vector<std::size_t> signs = undecided();
    signs.resize(std::min(signs.size(), most_worth_a_guess));
    for (const std::size_t sign : signs) roles_[sign] = role_by_shape(sign);
    std::erase_if(signs, [this](std::size_t sign) { return roles_[sign] || cells_of(sign).size() > 1; });
    if (!signs.empty()) place_figures(signs);
  }

  const SignGrid& grid_;
  std::vector<std::optional<SignRole>> roles_;
};

}  // namespace

std::vector<SignRole> propose_roles(const SignGrid& grid, std::vector<std::optional<SignRole>> roles) {
  return Proposer(grid, std::move(roles)).run();
}

}  // namespace wakka
