#include "agents/learning/environment.hpp"

#include "core/error.hpp"

namespace wakka {
namespace {

Setup on_generated_maze(Setup setup, std::uint64_t maze_seed) {
  setup.mazes = {std::make_shared<const Maze>(generate_maze(maze_seed))};
  return setup;
}

Setup sample_setup(const TaskOptions& options) {
  return options.maze_seeds ? on_generated_maze(options.setup, options.maze_seeds->first) : options.setup;
}

}  // namespace

Task::Task(TaskOptions chosen)
    : options(std::move(chosen)),
      start(sample_setup(options)),
      observer(options.observation_type, start, options.maze_seeds.has_value()) {}

Environment::Environment(std::shared_ptr<const Task> task)
    : task_(std::move(task)), game_{task_->start}, painter_(task_->observer.painter()) {}

Report Environment::reset(std::optional<std::uint64_t> seed, void* observation) {
  const TaskOptions& options = task_->options;
  episode_ = {.last_seed = seed.value_or(Random(episode_.last_seed, 'E').next())};
  if (options.maze_seeds) {
    const std::uint64_t pick = Random(episode_.last_seed, 'M').next() % options.maze_seeds->count;
    game_.game = Game(on_generated_maze(options.setup, options.maze_seeds->first + pick));
  } else if (game_.game.maze() != task_->start.maze()) {
    game_.game = task_->start;  // A restored game has a copy of the maze, which the observer does not know.
  }
  game_.game.restart(episode_.last_seed);
  game_.log = {};
  painter_ = task_->observer.painter();
  return look(observation);
}

void Environment::restore(const LoggedGame& game, const EpisodeState& episode) {
  if (&game.game.info() != &task_->start.info())
    throw UsageError("that state is of ", game.game.info().name, ", and this environment plays ",
                     task_->start.info().name);
  const Setup theirs = game.game.setup();
  const Setup ours = task_->start.setup();
  const auto alike = [&](const MazePtr& a, const MazePtr& b) {
    return task_->options.maze_seeds ? a->width() == b->width() && a->height() == b->height()
                                     : a->plan().same_layout(b->plan());
  };
  if (!std::ranges::equal(theirs.mazes, ours.mazes, alike) ||
      std::tie(theirs.level, theirs.lives, theirs.options) != std::tie(ours.level, ours.lives, ours.options))
    throw UsageError("that state is of an environment with another maze, level, number of lives or game options");
  game_ = game;
  episode_ = episode;
}

int Environment::sticky_ticks() {
  const TaskOptions& options = task_->options;
  const auto sticks = [&] {
    const std::uint64_t draw = Random(episode_.last_seed, ~++episode_.sticky_draws).next();
    return static_cast<double>(draw >> 11U) * 0x1p-53 < options.stickiness;
  };
  int ticks = 0;
  while (ticks < options.frame_skip && sticks()) ++ticks;
  return ticks;
}

template <class SomeMatch>
void Environment::play(SomeMatch& match, Input action) {
  const TaskOptions& options = task_->options;
  Events events;
  const auto hold = [&](Input input, int most_ticks) {
    const HoldResult held = match.hold(input, most_ticks);
    if (options.logs_inputs) game_.log.add(input, held.ticks);
    events.add(held.events);
    return held.ticks;
  };

  const int stuck = options.stickiness > 0 ? sticky_ticks() : 0;
  for (int tick = 0; tick < options.frame_skip && match.status().playing && !events.has(Event::caught);) {
    if (tick >= stuck) episode_.held = action;
    tick += hold(episode_.held, (tick < stuck ? stuck : options.frame_skip) - tick);
  }
  // The arcade game's pause begins one tick after the last dot.
  if (match.status().food_left == 0 && !match.status().over) hold(Input::none, 1);
  constexpr int longer_than_any_pause = 1000;
  while (!match.status().playing && !match.status().over) hold(Input::none, longer_than_any_pause);
  episode_.terminated = match.status().over || (options.ends_on_lost_life && events.has(Event::caught));
}

[[gnu::flatten]] Report Environment::step(Input action, void* observation) {
  if (episode_.ended()) return look(observation);
  return game_.game.visit([&](auto& match) {
    const std::int64_t score_before = match.status().score;
    play(match, action);
    episode_.truncated = ++episode_.steps == task_->options.most_steps;
    Report report = observe(match, observation);
    report.reward = report.status.score - score_before;
    return report;
  });
}

Report Environment::look(void* observation) {
  return game_.game.visit([&](const auto& match) { return observe(match, observation); });
}

template <class SomeMatch>
Report Environment::observe(const SomeMatch& match, void* observation) {
  const Report report{0, episode_.terminated, episode_.truncated, match.status(), match.open_ways()};
  task_->observer.write(game_.game, match, painter_, observation);
  return report;
}

}  // namespace wakka
