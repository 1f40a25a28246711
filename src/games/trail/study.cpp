// The numbers behind the ghosts' choices, each in its own corner of the cells.

#include "core/message.hpp"
#include "games/trail/rules.hpp"
#include "maze/formats/formats.hpp"

namespace wakka::trail {
namespace {

/// `value_at` gives a negative number for a cell that shows none.
template <class ValueAt>
void mark_numbers(Scene& scene, Ink ink, Tile corner, ValueAt value_at) {
  const Spot shift{corner.x * spots_per_cell / 4, corner.y * spots_per_cell * 3 / 10};
  scene.maze->for_each_tile([&](Tile tile) {
    const int value = scene.maze->solid(tile) ? -1 : value_at(tile);
    if (value >= 0) scene.marks.push_back({Mark::Shape::number, ink, centre_of(tile), shift, value % 1000});
  });
}

void mark_flood(const State& state, const Board& board, Scene& scene) {
  const auto ghosts = std::span(state.ghosts).first(board.routes.count());
  const auto caught =
      static_cast<std::size_t>(std::ranges::find(ghosts, GhostMode::returning, &Ghost::mode) - ghosts.begin());
  const bool homing = caught < ghosts.size() && !scene.goal;
  const Distances flood = homing ? board.routes.way_home(caught)
                                 : Distances(*board.maze, scene.goal.value_or(state.player.cell), Walker::player);
  mark_numbers(scene, homing ? ghost_ink(caught) : Ink::good, {1, 1},
               [&](Tile tile) { return flood.reaches(tile) ? flood[tile] : -1; });
}

}  // namespace

void Rules::study(const State& state, Layers shown, Scene& scene) const {
  const Board& now = board(state);
  const auto ghosts = std::span(state.ghosts).first(now.routes.count());
  if (shown.has(scent_layer)) {
    mark_numbers(scene, Ink::player, {-1, -1}, [&](Tile tile) {
      return state.history[tile].scent == 0 ? -1 : static_cast<int>(state.history[tile].scent % 1000);
    });
    scene.readouts.push_back({tr("Scent chance"), concat(scent_percent(state.round.level), '%'), Ink::player});
  }
  if (shown.has(walls_layer))
    mark_numbers(scene, Ink::plain, {1, -1}, [&](Tile tile) { return wall_number(*now.maze, tile); });
  if (shown.has(visits_layer) && !ghosts.empty()) {
    const auto distance = [&](const Ghost& ghost) { return squared_distance(ghost.mover.cell, state.player.cell); };
    const auto nearest = scene.chosen_ghost.value_or(
        static_cast<std::size_t>(std::ranges::min_element(ghosts, {}, distance) - ghosts.begin()));
    mark_numbers(scene, ghost_ink(nearest), {-1, 1},
                 [&](Tile tile) { return static_cast<int>(state.history[tile].visits[nearest] % 1000); });
  }
  if (shown.has(flood_layer)) mark_flood(state, now, scene);
  if (!shown.has(methods_layer)) return;
  for (std::size_t number = 0; number < ghosts.size(); ++number) {
    const Ghost& ghost = ghosts[number];
    // Its last choice may be from before the bonus dot.
    const auto or_fleeing = [&ghost](const std::string& method) { return ghost.fleeing ? tr("flees") : method; };
    const std::array methods{std::string("-"), or_fleeing(tr("greedy")), or_fleeing(tr("scent")), tr("explores")};
    const std::array errands{tr("waits"), tr("comes out"), methods[static_cast<std::size_t>(ghost.last_method)],
                             tr("goes home"), tr("goes home")};
    scene.readouts.push_back(
        {std::string(info.ghost_names[number]), errands[static_cast<std::size_t>(ghost.mode)], ghost_ink(number)});
  }
  scene.readouts.push_back(timer(tr("Bonus time"), state.round.fright_ticks, bonus_ticks(state.round.level, house_),
                                 duration(state), Ink::cool));
}

Explanation Rules::explain(const State& state, std::size_t number) {
  const std::string choosing = tr("At each turning it picks one of three ways to choose: scent, greed or exploring.");
  const Ghost& ghost = state.ghosts[number];
  if (is_eyes(ghost.mode))
    return {{msgid("{0} is going home."), msgid("{0} was going home.")},
            tr("It steps down a flood of numbers that spreads from its start.")};
  if (ghost.mode == GhostMode::waiting)
    return {{msgid("{0} is still waiting where it starts."), msgid("{0} was still waiting where it starts.")},
            choosing};
  if (ghost.fleeing)
    return {{msgid("{0} is running from you."), msgid("{0} was running from you.")},
            tr("It never follows the scent now, and its greedy steps lead away from you.")};
  switch (ghost.last_method) {
    case Method::scent:
      return {{msgid("{0} is following your scent."), msgid("{0} was following your scent.")},
              tr("It steps to the neighbouring cell with the highest scent.")};
    case Method::greedy:
      return {{msgid("{0} is heading straight for you."), msgid("{0} was heading straight for you.")},
              tr("It takes any open way that points towards you.")};
    case Method::explore:
      return {{msgid("{0} is exploring."), msgid("{0} was exploring.")},
              tr("It steps to the neighbouring cell that it has visited least.")};
    default:
      return {{msgid("{0} is on its way to its first turning."), msgid("{0} was on its way to its first turning.")},
              choosing};
  }
}

}  // namespace wakka::trail
