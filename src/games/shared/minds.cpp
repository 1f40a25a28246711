#include "games/shared/minds.hpp"

#include <utility>

#include "core/message.hpp"

namespace wakka {

Minds::Minds(const OfGhosts& minds, LeaveScent leave_scent) : minds_(minds), leave_scent_(leave_scent) {}

void Minds::start(std::uint64_t seed, const Maze& maze) {
  ghosts_ = {};
  reseed(seed);
  begin_life(maze);
}

/// Thoughts stay, because in Chomper a life begins on the tick of the catch that they explain.
void Minds::begin_life(const Maze& maze) {
  for (Ghost& ghost : ghosts_) ghost.choice = {};
  player_cell_ = {-1, -1};
  if (any(&Mind::remembers)) history_.reset(maze.width(), maze.height());
}

void Minds::see(const Maze& maze, const Cast& cast) {
  const Tile cell = cast.player().tile;
  if (std::exchange(player_cell_, cell) != cell && any(&Mind::smells) && maze.contains(cell))
    leave_scent_(history_, maze, cell);
}

std::optional<Direction> Minds::push_for(const Maze& maze, const Cast& cast, std::size_t ghost,
                                         const std::optional<GhostChoice>& choice, Input stick) {
  Ghost& own = ghosts_[ghost];
  if (!choice || cast.ghosts()[ghost].edible) {
    own = {};
    return std::nullopt;
  }
  if (choice->tile != own.choice.tile || choice->ways != own.choice.ways) {
    if (minds_[ghost]->remembers) ++history_[choice->tile].visits[ghost];
    own = {*choice, minds_[ghost]->think({maze, cast, ghost, *choice, history_, random_}), true};
  }
  if (stick != Input::none) own.is_steered = false;
  return own.is_steered ? std::optional(own.thought.way) : std::nullopt;
}

Minds Minds::branch() const {
  Minds branch(minds_, leave_scent_);
  branch.ghosts_ = ghosts_;
  branch.player_cell_ = player_cell_;
  branch.random_ = random_;
  branch.history_ = history_.branch();
  return branch;
}

void Minds::add_position(Hasher& hasher) const {
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (minds_[ghost] != nullptr) hasher(minds_[ghost]->badge, steers(ghost), ghosts_[ghost].thought.way);
  }
  hasher(history_);
}

Explanation Minds::explain(std::size_t ghost) const {
  return {minds_[ghost]->activities[ghosts_[ghost].thought.is_unusual ? 1 : 0], tr(minds_[ghost]->rule)};
}

void Minds::present(Scene& scene) const {
  for (Figure& ghost : scene.cast.ghosts()) {
    if (minds_[ghost.number] != nullptr && !scene.player_of(ghost)) ghost.badge = minds_[ghost.number]->badge;
  }
  if (any(&Mind::smells) && scene.haze.empty()) show_scent(history_, scene);
}

void Minds::study(std::size_t ghost, Scene& scene) const {
  const Ink ink = ghost_ink(ghost);
  std::erase_if(scene.marks, [ink](const Mark& mark) { return mark.ink == ink; });
  std::erase_if(scene.readouts, [ink](const Readout& readout) { return readout.ink == ink; });
  scene.readouts.push_back({title_and_badge(*minds_[ghost]), "", ink});
  const auto& [choice, thought, is_steered] = ghosts_[ghost];
  if (!is_steered || choice.ways.empty()) return;
  if (thought.aims) {
    scene.mark_cell(Mark::Shape::target, ink, thought.target);
    scene.marks.push_back({Mark::Shape::dashes, ink, centre_of(choice.tile), centre_of(thought.target)});
    return;
  }
  for (const Direction way : all_directions) {
    if (way == thought.way || thought.considered.has(way)) scene.mark_way(ink, choice.tile, way);
  }
}

}  // namespace wakka
