#include "app/patterns/pattern_launch.hpp"

#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {

std::optional<Setup> setup_for(const PatternFile& file) {
  if (file.setup) return file.setup;
  try {
    const std::optional<int> level = level_that_suits(fitted(file.moves, Game({}), ""), {});
    return level ? std::optional(Setup{.level = *level}) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // It is for some other maze.
  }
}

void give_pattern(Launch& launch, const PatternFile& file, std::string name) {
  launch.pattern = file.moves;
  launch.pattern_name = std::move(name);
  launch.from_the_book = false;
  const std::optional<Setup> setup = setup_for(file);
  if (!setup) return;
  const Setup before = std::exchange(launch.setup, *setup);
  if (file.lacks_its_maze) launch.setup.mazes = before.mazes;
  launch.seed_given = launch.exact = true;
}

void watch_pattern(Shell& shell, const Launch& launch) {
  Launch watched = launch;
  watched.practice = false;
  Game game = watched.new_game(shell.settings());
  watched.pattern = watched.pattern_for(game);
  Pattern played = watched.pattern;
  if (launch.from_the_book) played.resize(boards_of(played).front().size());
  const PatternRun run = run_pattern(game, played, max_recorded_ticks);
  shell.open<WatchScreen>(decode_replay(encode_replay(game.setup(), run.inputs), ""), launch.pattern_name, watched);
  if (run.end != PatternEnd::cleared) shell.warn(run.verdict);
}

}  // namespace wakka
