#pragma once

#include "agents/learning/action_log.hpp"
#include "agents/learning/task.hpp"
#include "replay/recording/logged_game.hpp"

namespace wakka {

/// What an environment says besides its observation.
struct Report {
  std::int64_t reward = 0;
  bool terminated = false;
  bool truncated = false;
  Status status;
  Directions allowed;  ///< The pushes of the action mask.
  Events events;
  std::int64_t maze_index = -1;
  std::int64_t maze_seed = -1;
};

/// What an environment has just done, and has yet to report.
struct Transition {
  Moment moment = Moment::same_again;
  Events events;
  std::int64_t reward = 0;
};

/// All that decides an environment's future apart from its game and its frames. The same goes for later episodes.
struct EpisodeState {
  std::uint64_t last_seed = 0;
  std::uint64_t sticky_draws = 0;
  std::int64_t steps = 0;
  Input held = Input::none;
  bool terminated = false;
  bool truncated = false;
  std::int32_t maze_index = -1;  ///< Among the task's, or -1.
  std::int64_t maze_seed = -1;   ///< Of a generated maze, or -1.

  bool ended() const { return terminated || truncated; }
};

/// An episode as all that was done in it, which no later release can read differently.
struct EpisodeRecord {
  std::uint64_t seed = 0;
  std::optional<EpisodeOptions> options;  ///< None if it began with `restore`, as playing it again then must.
  std::vector<Input> actions;
};

/// A game as a series of decisions: the pauses pass by themselves.
class Environment {
 public:
  explicit Environment(std::shared_ptr<const Task> task);

  /// Without a seed, it takes the next in a series that began with the last one given.
  Transition reset(std::optional<std::uint64_t> seed, const EpisodeOptions& wanted);
  /// Changes nothing once the episode has ended.
  Transition step(Input action);
  /// The same with the sticks of seated ghosts. Only the player's action can stick, and `record` has only his.
  Transition step_seats(Inputs actions);
  /// Writes an observation too, unless the room is empty. A stack of frames needs one for every transition.
  Report report(const Transition& transition, const ObservationRoom& room);

  /// The pushes of the action mask.
  Directions allowed() const;
  const Task& task() const { return *task_; }
  const LoggedGame& game() const { return game_; }
  const EpisodeState& episode() const { return episode_; }
  /// `Task::drawn_in` of this episode.
  const std::vector<std::int64_t>& drawn() const { return drawn_; }
  ObserverMemory* memory() const { return memory_.get(); }
  /// `frames` is the observation that went with the state, if it is a stack of them.
  void restore(const LoggedGame& game, const EpisodeState& episode, std::span<const std::uint8_t> frames);

  EpisodeRecord record() const { return {episode_.last_seed, options_, actions_.actions()}; }
  void play_again(const EpisodeRecord& record, ObservationRoom room);

 private:
  friend class Environments;

  template <class SomeMatch, class Sticks>
  Transition step(SomeMatch& match, Sticks actions);
  template <class SomeMatch, class Sticks>
  Events play(SomeMatch& match, Sticks actions);
  int sticky_ticks(Input action);
  template <class SomeMatch>
  Directions allowed(const SomeMatch& match) const;
  template <class SomeMatch>
  Report report(const SomeMatch& match, const Transition& transition, const ObservationRoom& room);
  void take_up_game();
  void require_alike(const Game& game) const;

  std::shared_ptr<const Task> task_;
  std::unique_ptr<ObserverMemory> memory_;
  EpisodeState episode_;
  Directions ways_from_start_;
  ActionLog actions_;
  LoggedGame game_;
  std::optional<EpisodeOptions> options_;
  std::vector<std::int64_t> drawn_;
};

}  // namespace wakka
