#include "maze/grid/grid_reader.hpp"

#include <algorithm>
#include <span>

#include "core/user_text.hpp"
#include "maze/grid/proposal.hpp"

namespace wakka {
namespace {

Cell cell_for(SignRole role) {
  switch (role) {
    case SignRole::wall: return {};
    case SignRole::dot: return {.ground = Ground::floor, .food = Food::dot};
    case SignRole::energizer: return {.ground = Ground::floor, .food = Food::energizer};
    case SignRole::door: return {.ground = Ground::door};
    case SignRole::house: return {.ground = Ground::house};
    default: return {.ground = Ground::floor};
  }
}

/// "X (254), o (88), space (34)", the commonest first.
std::string with_counts(std::vector<SignGrid::Sign> signs) {
  constexpr std::size_t most_listed = 48;
  std::ranges::stable_sort(signs, std::greater(), [](const SignGrid::Sign& sign) { return sign.cells.size(); });
  std::vector<std::string> parts;
  for (const auto& [text, cells] : std::span(signs).first(std::min(signs.size(), most_listed)))
    parts.push_back(concat(sign_name(text), " (", cells.size(), ')'));
  return join(parts, ", ") + (signs.size() > most_listed ? concat(" and ", signs.size() - most_listed, " more") : "");
}

/// A ghost among the cells of a house stands on one.
void seat_ghosts_indoors(MazePlan& plan) {
  for (const Start& ghost : plan.ghosts) {
    for (const Direction way : all_directions) {
      const Tile next = ghost.tile.moved(way);
      if (plan.cells.contains(next) && plan.cells[next].ground == Ground::house)
        plan.cells[ghost.tile].ground = Ground::house;
    }
  }
}

}  // namespace

MazeFile maze_from_roles(const SignGrid& grid, const std::vector<SignRole>& roles) {
  MazeFile file{.problems = grid.problems, .format = grid.format, .lenient = true};
  if (grid.signs.empty()) return file;
  file.signs = grid;
  file.legend = legend_text(grid, roles);
  file.places = grid.places;
  file.plan.cells.reset(grid.cells.width(), grid.cells.height());
  grid.cells.for_each_tile([&](Tile tile) {
    const SignRole role = roles[grid.cells[tile]];
    file.plan.cells[tile] = cell_for(role);
    if (role == SignRole::player) file.add_player({tile}, file.places[tile]);
    if (role == SignRole::ghost) file.add_ghost({tile}, file.places[tile]);
    if (role == SignRole::fruit) file.add_fruit({tile}, file.places[tile]);
  });
  seat_ghosts_indoors(file.plan);
  return file;
}

MazeFile read_grid(const SignGrid& grid, const Legend& legend, bool may_guess) {
  if (grid.signs.empty()) return maze_from_roles(grid, {});
  const auto [roles, doubt] = propose_roles(grid, legend);
  MazeFile file = maze_from_roles(grid, roles);
  std::vector<SignGrid::Sign> guessed;
  for (std::size_t number = 0; number < roles.size(); ++number) {
    const SignGrid::Sign& sign = grid.signs[number];
    if (!legend.role_of(sign.text) && (sign.text != " " || roles[number] != SignRole::floor)) guessed.push_back(sign);
  }
  if (guessed.empty()) return file;

  const std::string flag = legend_flag(file.legend);
  std::string lack = legend.empty() ? "no legend was given" : "the legend leaves out " + with_counts(guessed);
  if (const auto missing = legend.missing_from(grid); !missing.empty())
    lack += concat(" but has ", quote(missing.front()), ", which is not in the grid");
  if (doubt.empty() && may_guess) {
    file.report_on_it_all(Severity::warning, concat(lack, ", so it is read with ", flag));
    return file;
  }
  // What else is wrong with a doubtful reading would only mislead.
  file.problems = grid.problems;
  file.needs_a_legend = true;
  file.report_on_it_all(Severity::error, concat(lack, doubt.empty() ? "" : ", and ", doubt, "\nits signs are ",
                                                with_counts(grid.signs), "\nstart from ", flag));
  return file;
}

}  // namespace wakka
