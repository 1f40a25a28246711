#include "maze/grid/grid_reader.hpp"

#include <span>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/grid/proposal.hpp"

namespace wakka {
namespace {

/// "X (254), o (88), space (34)", the commonest first.
std::string with_counts(std::vector<SignGrid::Sign> signs) {
  constexpr std::size_t most_listed = 48;
  std::ranges::stable_sort(signs, std::greater(), [](const SignGrid::Sign& sign) { return sign.cells.size(); });
  std::vector<std::string> parts;
  for (const auto& [text, cells] : std::span(signs).first(std::min(signs.size(), most_listed)))
    parts.push_back(concat(sign_name(text), " (", cells.size(), ')'));
  return signs.size() > most_listed ? tr("{0} and {1} more", listed(parts), signs.size() - most_listed) : listed(parts);
}

/// The role that a sign names, as "wall", "Power" or "Tile.EMPTY" does.
std::optional<SignRole> role_named(std::string_view sign) {
  constexpr std::array<std::string_view, sign_role_names.size()> names{
      "wall walls",          "floor empty void blank space path",
      "dot dots food",       "energizer energiser power powerup powerdot powerpellet powerpill capsule",
      "player pacman",       "ghost blinky pinky inky clyde",
      "door gate ghostdoor", "house pen lair ghosthouse ghostlair",
      "fruit cherry"};
  std::string word = lower_case(sign.substr(sign.find_last_of(".:") + 1));
  std::erase_if(word, [](char each) { return each == '_' || each == '-' || each == ' '; });
  for (std::size_t role = 0; role < names.size(); ++role) {
    if (std::ranges::count(words_of(names[role]), word) > 0) return static_cast<SignRole>(role);
  }
  return std::nullopt;
}

/// What a sign is in both `.maze` and `.lay`, if the grid is drawn in one of them.
std::optional<SignRole> role_in_format(const SignGrid& grid, std::string_view sign) {
  static const Legend shared_signs("wall=#,% dot=. energizer=o player=P ghost=G,g");
  const bool is_drawn_so = (grid.count("#") > 0) != (grid.count("%") > 0) && grid.count(".") > 0;
  return is_drawn_so ? shared_signs.role_of(sign) : std::nullopt;
}

/// The roles that need no guess. A blank is floor where the dots are known, but a lone one among numbers, or beside
/// another sign for floor, may be a slip.
SomeRoles fixed_roles(const SignGrid& grid, const Legend& legend, bool by_format) {
  SomeRoles roles;
  for (const auto& [text, cells] : grid.signs) {
    roles.push_back(legend.role_of(text) ? legend.role_of(text) : role_named(text));
    if (!roles.back() && by_format) roles.back() = role_in_format(grid, text);
  }
  const auto has = [&](SignRole role) { return std::ranges::count(roles, role) > 0; };
  const bool may_be_a_slip = grid.count(" ") == 1 && (grid.count("0") + grid.count("1") > 0 || has(SignRole::floor));
  if (const auto blank = grid.numbers.find(" "); blank != grid.numbers.end() && has(SignRole::dot) && !may_be_a_slip)
    roles[blank->second] = roles[blank->second].value_or(SignRole::floor);
  return roles;
}

/// Points at the sign that is most likely a slip.
Problem request_for_a_legend(const SignGrid& grid, const Legend& legend, std::vector<SignGrid::Sign> unsettled,
                             const std::string& proposed) {
  const auto is_foreign = [&](const SignGrid::Sign& sign) {
    return sign.text != " " && !role_in_format(grid, sign.text);
  };
  const SignGrid::Sign& oddest = *std::ranges::min_element(
      unsettled, {}, [&](const SignGrid::Sign& sign) { return std::pair(!is_foreign(sign), sign.cells.size()); });
  const bool has_a_stray = !legend.empty() || (is_foreign(oddest) && role_in_format(grid, "."));
  std::string lack = tr("no legend says what the signs are");
  if (has_a_stray) lack = tr("unknown character {0}, and {1}", quote(sign_name(oddest.text)), lack);
  if (!legend.empty()) lack = tr("the legend leaves out {0}", with_counts(unsettled));
  if (const auto missing = legend.first_missing_from(grid))
    lack = tr("{0} but has {1}, which is not in the grid", lack, quote(*missing));
  return {.severity = Severity::error,
          .where = grid.places[has_a_stray ? oddest.cells.front() : Tile{}],
          .message = concat(lack, "\nits signs are ", with_counts(grid.signs),
                            grid.format == "tiled" ? concat("\nthose are ", tr(tiled_signs)) : "",
                            "\nif the picture below is right, add ", legend_flag(proposed)),
          .is_about_it_all = !has_a_stray};
}

/// A maze whose corridors run off one edge into the wall of the other has most likely lost rows there.
void check_edge(MazeFile& file, int y) {
  const Grid<Cell>& cells = file.plan.cells;
  const auto is_wall = [&](int column, int row) { return cells[{column, row}].ground == Ground::wall; };
  const auto runs_off = [&](Tile tile) {
    return tile.y == y && cells[tile].food != Food::none && is_wall(tile.x, cells.height() - 1 - y);
  };
  if (is_wall(0, y) && is_wall(cells.width() - 1, y) && cells.where(runs_off).size() > 1)
    file.error(file.places[{0, y}],
               tr("the maze is open along this edge alone, so rows seem to be cut off; add them, or a row of wall"));
}

}  // namespace

MazeFile maze_from_roles(const SignGrid& grid, const std::vector<SignRole>& roles) {
  MazeFile file{.problems = grid.problems, .format = grid.format, .lenient = true};
  if (has_errors(grid.problems)) return file;
  constexpr Cell floor{Ground::floor};
  constexpr Cell dot{Ground::floor, Food::dot};
  constexpr Cell energizer{Ground::floor, Food::energizer};
  constexpr std::array cells{Cell{}, floor, dot, energizer, floor, floor, Cell{Ground::door}, Cell{Ground::house},
                             floor};
  file.signs = grid;
  file.roles = roles;
  file.legend = legend_text(grid, roles);
  file.places = grid.places;
  file.plan.cells.reset(grid.cells.width(), grid.cells.height());
  grid.cells.for_each_tile([&](Tile tile) {
    const SignRole role = roles[grid.cells[tile]];
    file.plan.cells[tile] = cells[static_cast<std::size_t>(role)];
    if (role == SignRole::player) file.add_player({tile}, file.places[tile]);
    if (role == SignRole::ghost) file.add_ghost({tile}, file.places[tile]);
    if (role == SignRole::fruit) file.add_fruit({tile}, file.places[tile]);
  });
  if (grid.is_in_code) check_edge(file, 0);
  if (grid.format == "grid") check_edge(file, grid.cells.height() - 1);
  // A ghost among the cells of a house stands on one.
  for (const Start& ghost : file.plan.ghosts) {
    for (const Direction way : all_directions) {
      if (const Tile next = ghost.tile.moved(way);
          grid.cells.contains(next) && file.plan.cells[next].ground == Ground::house)
        file.plan.cells[ghost.tile].ground = Ground::house;
    }
  }
  return file;
}

MazeFile read_grid(const SignGrid& grid, const Legend& legend) {
  if (has_errors(grid.problems)) return maze_from_roles(grid, {});
  const SomeRoles fixed = fixed_roles(grid, legend, false);
  if (const SomeRoles all = fixed_roles(grid, legend, true); std::ranges::count(all, std::optional<SignRole>()) == 0) {
    MazeFile file = maze_from_roles(grid, propose_roles(grid, all));  // Nothing is left to propose.
    if (const auto missing = legend.first_missing_from(grid); missing && grid.format == "tiled")
      file.report_on_it_all(Severity::warning, tr("the map has no tile {0}; signs are {1}", *missing, tr(tiled_signs)));
    const bool has_only_ghosts = grid.is_in_code && !file.plan.player && !file.plan.ghosts.empty();
    if (all == fixed || !(has_odd_energizers(file.plan) || grid.count("P") > 1 || has_only_ghosts)) return file;
  }
  MazeFile file = maze_from_roles(grid, propose_roles(grid, fixed));
  std::vector<SignGrid::Sign> unsettled;
  for (std::size_t sign = 0; sign < fixed.size(); ++sign) {
    if (!fixed[sign]) unsettled.push_back(grid.signs[sign]);
  }
  // What else is wrong with a guess would only mislead.
  file.problems = grid.problems;
  file.problems.push_back(request_for_a_legend(grid, legend, std::move(unsettled), file.legend));
  file.needs_a_legend = true;
  return file;
}

bool has_odd_energizers(const MazePlan& plan) {
  constexpr int many = 12;
  const int count = plan.count(Food::energizer);
  return (count == 1 && !plan.player) || count > std::max(plan.count(Food::dot), many);
}

}  // namespace wakka
