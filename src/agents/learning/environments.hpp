#pragma once

#include <span>

#include "agents/learning/environment.hpp"
#include "platform/thread_pool.hpp"

namespace wakka {

/// Where the results of many environments go: arrays with a row for each.
struct ReportColumns {
  ObservationRoom observations;
  double* rewards;
  bool* terminated;
  bool* truncated;
  std::int64_t* scores;
  std::int64_t* lives;
  std::int64_t* levels;
  std::int64_t* maze_indexes;
  std::int64_t* maze_seeds;
  Events* events;
  std::int8_t* action_masks;  ///< `input_count` to a row.
};

/// Environments that step together. The results do not depend on the number of threads.
class Environments {
 public:
  Environments(const std::shared_ptr<const Task>& task, std::size_t count, int threads);

  std::span<const Environment> all() const { return all_; }
  std::span<Environment> all() { return all_; }

  const Task& task() const { return *task_; }

  /// Resets those that are `chosen`, each with its seed, and looks at the others.
  /// With no seeds at all it is the end of a step, and the others' rows are left as they are.
  void reset(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
             const EpisodeOptions& wanted, const ReportColumns& out);

  /// One whose episode has ended is reset instead.
  void step(std::span<const std::int64_t> actions, const ReportColumns& out);

  /// Takes each to the end of its record.
  void play_again(std::span<const EpisodeRecord> records, const ReportColumns& out);

 private:
  /// Calls `act(first, end)` for shares of the rows, on all threads.
  template <class Act>
  void for_each_share(Act act);
  template <class SomeMatch>
  void step_rows(std::size_t first, std::size_t end, const std::int64_t* actions, const ReportColumns& out);

  std::shared_ptr<const Task> task_;
  std::vector<Environment> all_;
  ThreadPool pool_;
};

}  // namespace wakka
