#include "app/patterns/pattern_launch.hpp"

#include "app/screens/practice_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {

std::optional<Setup> setup_for(const PatternFile& file) {
  if (file.setup) return file.setup;
  try {
    const std::vector<int> levels = levels_that_suit(fitted(file.moves, Game({}), ""), {});
    return levels.empty() ? std::nullopt : std::optional(Setup{.level = levels.front()});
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
  if (file.lacks_its_maze) launch.setup.use({before.series, before.mazes});
  launch.seed_given = launch.exact = true;
}

void try_pattern_from(Shell& shell, Launch launch, std::int64_t tick) {
  const Game start = launch.new_game(shell.settings());
  launch.pattern = launch.pattern_for(start);
  launch.takes_over = true;
  Game game = start;
  Timeline timeline(start, run_pattern(game, launch.pattern, tick).inputs);
  timeline.seek(tick);
  PatternGuide guide(start, launch.pattern);
  guide.follow(timeline);
  timeline.seek(guide.last_good_corner(timeline));
  timeline.forget_future();
  shell.open<PracticeScreen>(launch, std::move(timeline));
}

void watch_pattern(Shell& shell, const Launch& launch, std::int64_t from_tick) {
  Launch watched = launch;
  watched.practice = false;
  Game game = watched.new_game(shell.settings());
  watched.pattern = watched.pattern_for(game);
  Pattern played = watched.pattern;
  if (launch.from_the_book) played.resize(boards_of(played).front().size());
  const PatternRun run = run_pattern(game, played, max_recorded_ticks);
  shell.open<WatchScreen>(decode_replay(encode_replay(game.setup(), run.inputs), ""), launch.pattern_name, watched,
                          from_tick);
  if (run.end != PatternEnd::cleared) shell.warn(run.verdict);
}

}  // namespace wakka
