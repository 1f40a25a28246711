#include "agents/learning/task.hpp"

namespace wakka {
namespace {

Setup on_maze(Setup setup, MazePtr maze) {
  setup.use({.mazes = {std::move(maze)}});
  return setup;
}

MazePtr generated_maze(std::uint64_t seed, const std::optional<SizeRange>& sizes) {
  if (!sizes) return std::make_shared<const Maze>(generate_maze(seed));
  Random random(seed, 'Z');
  const int width = random.between(sizes->smallest.width, sizes->largest.width);
  const int height = random.between(sizes->smallest.height, sizes->largest.height);
  return std::make_shared<const Maze>(generate_maze(seed, width, height));
}

int drawn_from(const std::vector<int>& values, std::uint64_t seed, std::string_view name) {
  return values[static_cast<std::size_t>(Random(seed, hash_of(name)).below(static_cast<int>(values.size())))];
}

std::vector<Game> starts_of(const TaskOptions& options) {
  if (options.mazes.empty()) throw UsageError("there must be at least one maze");
  // Observations must have room for the largest.
  std::optional<SizeRange> sizes = options.maze_sizes;
  if (sizes) sizes->smallest = sizes->largest;
  std::vector<Game> starts;
  for (const auto& [setup, generated] : options.mazes)
    starts.emplace_back(generated ? on_maze(setup, generated_maze(options.maze_seeds.first, sizes)) : setup);
  return starts;
}

}  // namespace

Task::Task(TaskOptions chosen)
    : options(std::move(chosen)),
      starts(starts_of(options)),
      observer(options.observation_type, starts, std::ranges::any_of(options.mazes, &MazeEntry::generated)) {}

EpisodeOptions Task::settled(EpisodeOptions wanted, std::uint64_t seed) const {
  if (!wanted.level && !options.levels.empty()) wanted.level = drawn_from(options.levels, seed, "level");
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

const Game* Task::usual_start(const EpisodeOptions& episode, std::uint64_t seed) const {
  const auto is_the_first = [seed](const OptionDraw& draw) {
    return drawn_from(draw.values, seed, draw.option.key) == draw.values.front();
  };
  const bool is_usual =
      !episode.maze && !episode.generated && !episode.level && std::ranges::all_of(options.draws, is_the_first);
  return is_usual ? &starts[*episode.maze_index] : nullptr;
}

Game Task::start_for(const EpisodeOptions& episode, std::uint64_t seed) const {
  Setup setup = options.mazes[episode.maze_index.value_or(0)].setup;
  setup.level = episode.level.value_or(setup.level);
  for (const auto& [option, values] : options.draws)
    setup.options[std::string(option.key)] = option.to_text(drawn_from(values, seed, option.key));
  const MazePtr maze = episode.generated ? generated_maze(*episode.maze_seed, options.maze_sizes) : episode.maze;
  return Game(maze ? on_maze(std::move(setup), maze) : std::move(setup));
}

std::vector<std::int64_t> Task::drawn_in(const Game& game) const {
  if (draw_count() == 0) return {};
  const Setup setup = game.setup();
  std::vector<std::int64_t> drawn;
  if (!options.levels.empty()) drawn.push_back(setup.level);
  if (options.maze_sizes) drawn.insert(drawn.end(), {game.maze()->width(), game.maze()->height()});
  for (const OptionDraw& draw : options.draws) drawn.push_back(setup[draw.option]);
  return drawn;
}

std::size_t Task::draw_count() const {
  return (options.levels.empty() ? 0U : 1U) + (options.maze_sizes ? 2U : 0U) + options.draws.size();
}

}  // namespace wakka
