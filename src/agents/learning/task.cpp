#include "agents/learning/task.hpp"

namespace wakka {
namespace {

Setup on_maze(Setup setup, MazePtr maze) {
  setup.use({.mazes = {std::move(maze)}});
  return setup;
}

MazePtr generated_maze(std::uint64_t seed) { return std::make_shared<const Maze>(generate_maze(seed)); }

std::vector<Game> starts_of(const TaskOptions& options) {
  if (options.mazes.empty()) throw UsageError("there must be at least one maze");
  std::vector<Game> starts;
  for (const auto& [setup, generated] : options.mazes)
    starts.emplace_back(generated ? on_maze(setup, generated_maze(options.maze_seeds.first)) : setup);
  return starts;
}

}  // namespace

Task::Task(TaskOptions chosen)
    : options(std::move(chosen)),
      starts(starts_of(options)),
      observer(options.observation_type, starts, std::ranges::any_of(options.mazes, &MazeEntry::generated)) {}

EpisodeOptions Task::settled(EpisodeOptions wanted, std::uint64_t seed) const {
  if (wanted.maze) return wanted;
  const auto& mazes = options.mazes;
  if (!wanted.maze_index && (wanted.generated || wanted.maze_seed)) {
    wanted.generated = true;
    const auto entry = std::ranges::find_if(mazes, &MazeEntry::generated);
    if (entry != mazes.end()) wanted.maze_index = entry - mazes.begin();
  } else {
    wanted.maze_index = wanted.maze_index.value_or(Random(seed, 'I').next() % mazes.size());
    wanted.generated = mazes.at(*wanted.maze_index).generated;
  }
  if (wanted.generated && !wanted.maze_seed)
    wanted.maze_seed = options.maze_seeds.first + Random(seed, 'M').next() % options.maze_seeds.count;
  return wanted;
}

const Game* Task::usual_start(const EpisodeOptions& episode) const {
  return episode.maze || episode.generated || episode.level ? nullptr : &starts[*episode.maze_index];
}

Game Task::start_for(const EpisodeOptions& episode) const {
  Setup setup = options.mazes[episode.maze_index.value_or(0)].setup;
  setup.level = episode.level.value_or(setup.level);
  if (episode.generated) return Game(on_maze(std::move(setup), generated_maze(*episode.maze_seed)));
  return Game(episode.maze ? on_maze(std::move(setup), episode.maze) : std::move(setup));
}

}  // namespace wakka
