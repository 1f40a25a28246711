#include "app/common/maze_choices.hpp"

#include "games/conditions.hpp"
#include "maze/files/reading.hpp"

namespace wakka {

MazeChoices::MazeChoices(const Library& library, const Setup& given) {
  if (!given.mazes.empty()) all.push_back({mazes_in_words(given), false, {given.series, given.mazes}});
  all.push_back({tr("the usual")});
  if (given.random_mazes) chosen = all.size();
  all.push_back({tr("random"), true});
  for (const Entry& entry : library.on(Shelf::mazes)) {
    if (!entry.picture) continue;
    if (const MazeFile maze = maze_of(entry); !maze.has_errors())
      all.push_back({entry.name, false, {.mazes = {playable(maze, "")}}});
  }
  for (const Entry& entry : library.on(Shelf::series)) {
    if (entry.picture) all.push_back({entry.name, false, read_series(entry.read(), entry.name)});
  }
}

}  // namespace wakka
