#include "app/marks/loss_marks.hpp"

#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

CellAmounts joined_with_neighbours(const CellAmounts& amounts) {
  CellAmounts joined;
  for (const CellAmount& each : amounts) {
    const auto near = std::ranges::find_if(
        joined, [&](const CellAmount& other) { return squared_distance(other.cell, each.cell) <= 2; });
    (near == joined.end() ? joined.emplace_back(CellAmount{each.cell}) : *near).amount += each.amount;
  }
  std::ranges::stable_sort(joined, std::greater(), &CellAmount::amount);
  return joined;
}

int rounded_quotient(std::int64_t amount, std::int64_t divisor) {
  return static_cast<int>((2 * amount + divisor) / (2 * divisor));
}

}  // namespace

Scene empty_maze(Setup setup, int level) {
  // A long series goes on past the last level that a game can start on.
  setup.level = std::min(level, max_level);
  Scene scene;
  Game(setup).present(scene);
  scene = whole_maze_scene(std::move(scene));
  scene.cast = Cast({.look = Look::hidden});
  scene.food = {};
  scene.haze.clear();
  scene.banner = Banner::none;
  return scene;
}

bool mark_amounts(Scene& scene, const CellAmounts& amounts) {
  constexpr int roomy_cell = 16;
  if (amounts.empty()) return false;
  std::int64_t total = 0;
  for (const auto [cell, amount] : amounts) {
    total += amount;
    scene.mark_cell(Mark::Shape::shade, Ink::bad, cell, 25 + rounded_quotient(55LL * amount, amounts.front().amount));
  }
  const CellAmounts numbered = Theme::of(scene).cell < roomy_cell ? joined_with_neighbours(amounts) : amounts;
  const bool in_percent = numbered.front().amount > 99;
  for (const auto [cell, amount] : numbered) {
    const int shown = in_percent ? std::min(rounded_quotient(100LL * amount, total), 99) : amount;
    if (shown > 0)
      scene.mark_cell(Mark::Shape::number, 2 * amount > numbered.front().amount ? Ink::player : Ink::plain, cell,
                      shown);
  }
  scene.mark_cell(Mark::Shape::ring, Ink::bad, numbered.front().cell);
  scene.focus = centre_of(numbered.front().cell);
  return in_percent;
}

void show_corners(Page& page, Scene maze, const MazeLosses& losses) {
  CellAmounts corners = losses.corners();
  std::int64_t total = 0;
  for (CellAmount& corner : corners) {
    total += corner.amount;
    corner.amount = rounded_quotient(corner.amount, losses.games());
  }
  const int mean = rounded_quotient(total, losses.games());
  std::erase_if(corners, [](const CellAmount& corner) { return corner.amount == 0; });
  const bool in_percent = mark_amounts(page.show(std::move(maze)), corners);
  page[block::facts] = {{losses.games() == 1 ? tr("Lost in this maze") : tr("Lost in a game, on average"),
                         tr_n("{0} frame", "{0} frames", mean)}};
  page[block::notes] = {sentences({in_percent ? tr("Each number is a share of all, in percent.")
                                              : tr("Each number is the frames lost at that corner."),
                                   tr("Press a turn before you come to it, and you lose none.")})};
}

}  // namespace wakka
