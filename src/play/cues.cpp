#include "play/cues.hpp"

#include <algorithm>
#include <cstdlib>

namespace wakka {
namespace {

/// `offset` is from the player, in cells.
void play_at(Mixer& mixer, Cue cue, Tile offset, int loudness) {
  constexpr int pan_for_a_cell = 25;
  const int height = std::abs(offset.y) * 2 > std::abs(offset.x) ? (offset.y < 0 ? 1 : -1) : 0;
  mixer.play(cue, height, std::clamp(offset.x * pan_for_a_cell, -100, 100), loudness);
}

/// Those beside the cell that the player will reach in the time that it takes to react.
void play_openings(const Game& game, Tile cell, Mixer& mixer) {
  constexpr int cells_ahead = 2;
  constexpr int far_aside = 4;
  const Maze& maze = *game.maze();
  const Direction heading = game.cast().player().heading;
  for (int step = 0; step < cells_ahead; ++step) {
    if (!maze.exits(cell).has(heading)) return;
    cell = maze.neighbour(cell, heading);
  }
  for (const Direction side : {clockwise(heading), opposite(clockwise(heading))}) {
    if (maze.exits(cell).has(side)) play_at(mixer, Cue::opening, Tile{}.moved(side, far_aside), 100);
  }
}

}  // namespace

void Cues::advance(const Game& game, Micros elapsed, Mixer& mixer) {
  constexpr int furthest_heard = 10;
  const Cast cast = game.cast();
  const Tile cell = game.maze()->nearest_cell(cast.player().tile);
  if (cell != cell_ || game.maze() != maze_) {
    cell_ = cell;
    maze_ = game.maze();
    from_player_ = Distances(*maze_, cell, Walker::ghost);
    play_openings(game, cell, mixer);
  }
  for (const Figure& ghost : cast.ghosts()) {
    const Tile place = maze_->nearest_cell(tile_under(ghost.spot));
    const int steps = from_player_[place];
    Micros& since = since_pulse_[ghost.number] += elapsed;
    if (ghost.indoors || ghost.look == Look::eyes || steps > furthest_heard ||
        since < std::chrono::milliseconds(110 + 55 * steps))
      continue;
    since = {};
    play_at(mixer, ghost.edible ? Cue::edible_ghost : Cue::ghost, place - cell, 100 - 6 * steps);
  }
}

}  // namespace wakka
