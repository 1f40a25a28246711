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

struct TaskOptions {
  std::vector<MazeEntry> mazes;
  SeedRange maze_seeds;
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

  /// Fills in the maze that an episode of that seed has.
  EpisodeOptions settled(EpisodeOptions wanted, std::uint64_t seed) const;
  /// The one of `starts` that settled options mean, or null if they need a game of their own.
  const Game* usual_start(const EpisodeOptions& episode) const;
  Game start_for(const EpisodeOptions& episode) const;

  TaskOptions options;
  std::vector<Game> starts;  ///< One for each entry.
  Observer observer;
};

}  // namespace wakka
