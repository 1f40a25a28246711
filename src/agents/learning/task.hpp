#pragma once

#include <optional>

#include "agents/learning/observer.hpp"

namespace wakka {

struct SeedRange {
  std::uint64_t first = 0;
  std::uint64_t count = 1;
};

/// One of the set-ups that episodes are played with. They differ only in their mazes.
struct MazeEntry {
  Setup setup;
  bool generated = false;  ///< Each episode has a generated maze in place of the set-up's.
};

struct SizeRange {
  Size smallest;
  Size largest;
};

/// The values of one of the game's options, of which each episode draws one.
struct OptionDraw {
  Option option;
  std::vector<int> values;
};

struct TaskOptions {
  std::vector<MazeEntry> mazes;  ///< Their set-ups have the first of each list below.
  SeedRange maze_seeds;
  std::optional<SizeRange> maze_sizes;  ///< Of generated mazes. A maze's seed picks its size.
  std::vector<int> levels;              ///< Each episode draws one, if there are any.
  std::vector<OptionDraw> draws;
  ObservationType observation_type = ObservationType::features;
  int frame_skip = 1;
  double stickiness = 0;        ///< The chance, on each tick, that the last action stays in force.
  Events ends_on;               ///< Besides the game's being over.
  std::int64_t most_steps = 0;  ///< 0 for no limit.
  bool logs_inputs = false;
};

/// Where an episode is played. What is not given here follows from the task and the episode's seed.
struct EpisodeOptions {
  std::optional<std::size_t> maze_index;  ///< Among the task's.
  bool generated = false;                 ///< On a generated maze, whether or not the task has any.
  std::optional<std::uint64_t> maze_seed;
  MazePtr maze;  ///< One that the task does not have.
  std::optional<int> level;
};

/// What all the environments of one kind share.
struct Task {
  explicit Task(TaskOptions chosen);

  /// Fills in the maze and the level that an episode of that seed has.
  EpisodeOptions settled(EpisodeOptions wanted, std::uint64_t seed) const;
  /// The one of `starts` that settled options mean, or null if they need a game of their own.
  const Game* usual_start(const EpisodeOptions& episode, std::uint64_t seed) const;
  Game start_for(const EpisodeOptions& episode, std::uint64_t seed) const;

  /// What an episode that began with that game has drawn: its level, its maze's width and height, and its options.
  /// Each is there only if the task has a list or a range for it.
  std::vector<std::int64_t> drawn_in(const Game& game) const;
  std::size_t draw_count() const;

  TaskOptions options;
  std::vector<Game> starts;  ///< One for each entry.
  Observer observer;
};

}  // namespace wakka
