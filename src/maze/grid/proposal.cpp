#include "maze/grid/proposal.hpp"

#include <algorithm>
#include <numeric>

#include "core/user_text.hpp"
#include "maze/grid/shape.hpp"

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
    {U"op", SignRole::player, 1, 1},
    {U"F", SignRole::fruit, 1, 1},
    {U"GgME\u15E3", SignRole::ghost, 1, max_ghost_starts},
    {U"BIRbiprc", SignRole::ghost, 1, 1},
    {U"oO*+\u25C9\u25CF", SignRole::energizer, 1, 12},
    {U"-=", SignRole::door, 1, 8},
    {U"hH", SignRole::house, 2, any_number},
}};

class Proposer {
 public:
  Proposer(const SignGrid& grid, const Legend& legend) : grid_(grid), has_a_legend_(!legend.empty()) {
    for (const SignGrid::Sign& sign : grid.signs) roles_.push_back(legend.role_of(sign.text));
  }

  Proposal run() {
    const bool guesses_the_main_signs = !has(SignRole::wall) || !has(SignRole::dot);
    find_walls();
    if (!has(SignRole::dot)) find_dots();
    for (const std::size_t sign : undecided()) {
      if (is_blank(sign)) roles_[sign] = SignRole::floor;
    }
    follow_customs();
    place_the_others();
    if (guesses_the_main_signs) check_that_it_is_a_maze();
    Proposal proposal{.doubt = doubt_};
    for (const std::optional<SignRole> role : roles_) proposal.roles.push_back(role.value_or(SignRole::floor));
    return proposal;
  }

 private:
  const std::vector<Tile>& cells_of(std::size_t sign) const { return grid_.signs[sign].cells; }
  std::string name_of_sign(std::size_t sign) const { return sign_name(grid_.signs[sign].text); }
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
  void doubt(std::string why) {
    if (doubt_.empty()) doubt_ = std::move(why);
  }
  void doubt_sign(std::size_t sign) { doubt(concat("it is not clear what ", name_of_sign(sign), " is")); }

  /// The commonest first.
  std::vector<std::size_t> undecided() const {
    std::vector<std::size_t> signs(roles_.size());
    std::iota(signs.begin(), signs.end(), 0);
    std::erase_if(signs, [this](std::size_t sign) { return roles_[sign].has_value(); });
    std::ranges::stable_sort(signs, std::greater(), [this](std::size_t sign) { return cells_of(sign).size(); });
    return signs;
  }

  /// How often each sign is the first that is met from outside the maze.
  std::vector<std::ptrdiff_t> counts_on_the_rim() const {
    std::vector<std::ptrdiff_t> counts(roles_.size());
    for (const Tile tile : rim_of(grid_, [this](Tile each) { return is_blank(grid_.cells[each]); }))
      counts[grid_.cells[tile]] += looks_like_a_dot(grid_.cells[tile]) ? 0 : 1;
    return counts;
  }

  /// Walls are box drawing, or else the sign that runs round the edge.
  void find_walls() {
    for (const std::size_t sign : undecided()) {
      if (character_of(sign) >= 0x2500 && character_of(sign) <= 0x259F) roles_[sign] = SignRole::wall;
    }
    const std::vector<std::size_t> signs = undecided();
    if (has(SignRole::wall) || signs.empty()) return;
    const std::vector<std::ptrdiff_t> on_the_rim = counts_on_the_rim();
    const std::size_t outer = std::ranges::max(signs, {}, [&](std::size_t sign) { return on_the_rim[sign]; });
    const auto is_outer = [&](std::size_t sign) {
      return sign == outer || (is_among(outer, U"+-|") && is_among(sign, U"+-|") && on_the_rim[sign] > 0);
    };
    std::ptrdiff_t covered = 0;
    for (const std::size_t sign : signs) covered += is_outer(sign) ? on_the_rim[sign] : 0;
    const bool runs_round = covered > grid_.cells.width() + grid_.cells.height();
    constexpr std::size_t most_signs_without_a_tile_set = 14;
    if (!runs_round || signs.size() > most_signs_without_a_tile_set) {
      doubt("it is not clear which signs are walls");
      find_walls_of_a_tile_set(runs_round ? outer : roles_.size());
      return;
    }
    for (const std::size_t sign : signs) {
      if (is_outer(sign)) roles_[sign] = SignRole::wall;
    }
  }

  /// Where each piece of wall has its own sign, the corridors are found first. A sign that carries them on is open, and
  /// one that would only widen them is a wall.
  void find_walls_of_a_tile_set(std::size_t outermost) {
    const std::vector<std::size_t> signs = undecided();
    std::vector<std::size_t> likeliest = signs;
    std::erase(likeliest, outermost);
    if (likeliest.empty()) return;
    likeliest.resize(std::min<std::size_t>(likeliest.size(), 8));
    const std::size_t corridor = std::ranges::max(likeliest, {}, [this](std::size_t sign) {
      return std::ranges::count_if(largest_region(grid_, is_sign(sign)),
                                   [&](Tile tile) { return !is_in_a_square(grid_, tile, is_sign(sign)); });
    });
    for (const std::size_t sign : signs) roles_[sign] = SignRole::wall;
    roles_[corridor].reset();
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
    const std::size_t second = signs[1];
    const std::optional<std::size_t> evident = beside_energizers(first, second);
    const std::size_t dot = evident.value_or(is_blank(first) ? second : first);
    roles_[dot] = SignRole::dot;
    const bool leads = dot == first && 2 * counts[first] >= 3 * counts[second];
    const bool is_safe = evident ? leads || is_blank(dot == first ? second : first) : is_blank(second);
    if (!is_safe) doubt(concat("either ", name_of_sign(first), " or ", name_of_sign(second), " could be the dots"));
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
    const bool is_plain = lone.size() == 1 && !has(SignRole::player);
    if (!has(SignRole::player)) roles_[std::ranges::max(lone, {}, remoteness)] = SignRole::player;
    for (const std::size_t sign : lone) roles_[sign] = roles_[sign].value_or(SignRole::ghost);
    if (!is_plain && !has_a_legend_) doubt_sign(lone.front());
    for (const std::size_t sign : lone) {
      if (grid_.cells.on_edge(cells_of(sign).front())) doubt_sign(sign);
    }
  }

  void place_the_others() {
    constexpr std::size_t most_worth_a_guess = 12;
    std::vector<std::size_t> lone;
    std::size_t guesses = 0;
    for (const std::size_t sign : undecided()) {
      const bool is_guessed = ++guesses <= most_worth_a_guess;
      if (is_guessed) roles_[sign] = role_by_shape(sign);
      if (roles_[sign]) continue;
      if (is_guessed && cells_of(sign).size() == 1) {
        lone.push_back(sign);
      } else {
        doubt_sign(sign);
      }
    }
    if (!lone.empty()) place_figures(lone);
  }

  void check_that_it_is_a_maze() {
    std::ptrdiff_t dots = 0;
    grid_.cells.for_each_tile([&](Tile tile) { dots += roles_[grid_.cells[tile]] == SignRole::dot ? 1 : 0; });
    if (dots == 0) doubt("no sign looks like a dot");
    if (10 * std::ranges::count_if(open_region(), is(SignRole::dot)) < 9 * dots)
      doubt("with the likeliest walls, the dots do not join up");
  }

  const SignGrid& grid_;
  bool has_a_legend_;
  std::vector<std::optional<SignRole>> roles_;
  std::string doubt_;
};

}  // namespace

Proposal propose_roles(const SignGrid& grid, const Legend& legend) { return Proposer(grid, legend).run(); }

}  // namespace wakka
