#pragma once

#include <optional>

#include "agents/learning/observer.hpp"
#include "replay/recording/logged_game.hpp"

namespace wakka {

struct SeedRange {
  std::uint64_t first = 0;
  std::uint64_t count = 1;
};

struct TaskOptions {
  Setup setup;
  std::optional<SeedRange> maze_seeds;  ///< Each episode is played on the generated maze of one of these.
  ObservationType observation_type = ObservationType::features;
  int frame_skip = 1;
  double stickiness = 0;  ///< The chance, on each tick, that the last action stays in force.
  bool ends_on_lost_life = false;
  std::int64_t most_steps = 0;  ///< 0 for no limit.
  bool logs_inputs = false;
};

/// What all the environments of one kind share.
struct Task {
  explicit Task(TaskOptions chosen);

  TaskOptions options;
  Game start;
  Observer observer;
};

/// What an environment says besides its observation.
struct Report {
  std::int64_t reward = 0;
  bool terminated = false;
  bool truncated = false;
  Status status;
  Directions open_ways;
};

/// All that decides an environment's future apart from its game. The same goes for later episodes.
struct EpisodeState {
  std::uint64_t last_seed = 0;
  std::uint64_t sticky_draws = 0;
  std::int64_t steps = 0;
  Input held = Input::none;
  bool terminated = false;
  bool truncated = false;

  bool ended() const { return terminated || truncated; }
};

/// A game as a series of decisions: the pauses pass by themselves.
class Environment {
 public:
  explicit Environment(std::shared_ptr<const Task> task);

  // Each of these writes an observation, of `Observer::bytes`.

  /// Without a seed, it takes the next in a series that began with the last one given.
  Report reset(std::optional<std::uint64_t> seed, void* observation);
  /// Changes nothing once the episode has ended.
  Report step(Input action, void* observation);
  Report look(void* observation);

  const Task& task() const { return *task_; }
  const LoggedGame& game() const { return game_; }
  const EpisodeState& episode() const { return episode_; }
  void restore(const LoggedGame& game, const EpisodeState& episode);

 private:
  template <class SomeMatch>
  void play(SomeMatch& match, Input action);
  template <class SomeMatch>
  Report observe(const SomeMatch& match, void* observation);
  int sticky_ticks();

  std::shared_ptr<const Task> task_;
  EpisodeState episode_;
  LoggedGame game_;
  ScenePainter painter_;
};

}  // namespace wakka
