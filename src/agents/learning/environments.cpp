#include "agents/learning/environments.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace wakka {

namespace {

/// For each set of allowed pushes. Doing nothing is always allowed.
constexpr auto action_masks = [] {
  std::array<std::array<std::int8_t, input_count>, 16> masks{};
  for (unsigned ways = 0; ways < masks.size(); ++ways) {
    for (unsigned action = 0; action < input_count; ++action)
      masks[ways][action] = static_cast<std::int8_t>(((2 * ways + 1) >> action) & 1U);
  }
  return masks;
}();

inline void write_row(const Report& report, std::size_t row, const ReportColumns& out) {
  out.rewards[row] = static_cast<double>(report.reward);
  out.terminated[row] = report.terminated;
  out.truncated[row] = report.truncated;
  out.scores[row] = report.status.score;
  out.lives[row] = report.status.lives;
  out.levels[row] = report.status.level;
  out.maze_indexes[row] = report.maze_index;
  out.maze_seeds[row] = report.maze_seed;
  out.events[row] = report.events;
  std::ranges::copy(action_masks[report.allowed.bits()], out.action_masks + row * input_count);
}

}  // namespace

Environments::Environments(const std::shared_ptr<const Task>& task, std::size_t count, int threads)
    : task_(task), pool_(threads) {
  all_.reserve(count);
  while (all_.size() < count) all_.emplace_back(task);
}

ObservationRoom Environments::room_for(std::size_t row, const ReportColumns& out) const {
  const auto& arrays = task_->observer.arrays();
  const auto [first, second] = out.observations;
  return {first + row * arrays.front().bytes, arrays.size() > 1 ? second + row * arrays.back().bytes : nullptr};
}

template <class Act>
void Environments::for_each(const ReportColumns& out, std::span<const bool> only, Act act) {
  const auto is_wanted = [only](std::size_t row) { return only.empty() || only[row]; };
  const std::size_t shares = std::min(4 * pool_.size(), all_.size());
  pool_.run(shares, [&](std::size_t share) {
    // Several act before any reports: a state that is read as soon as it is written stalls the processor.
    std::array<Outcome, 16> outcomes;
    const std::size_t end = all_.size() * (share + 1) / shares;
    for (std::size_t first = all_.size() * share / shares; first < end; first += outcomes.size()) {
      const std::size_t last = std::min(first + outcomes.size(), end);
      for (std::size_t row = first; row < last; ++row) {
        if (row + 1 < end) all_[row + 1].prefetch();
        if (is_wanted(row)) outcomes[row - first] = act(row);
      }
      for (std::size_t row = first; row < last; ++row) {
        if (is_wanted(row)) write_row(all_[row].report(outcomes[row - first], room_for(row, out)), row, out);
      }
    }
  });
}

void Environments::reset(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
                         const EpisodeOptions& wanted, const ReportColumns& out) {
  for_each(out, seeds.empty() ? chosen : std::span<const bool>(), [&](std::size_t row) {
    return chosen[row] ? all_[row].reset(seeds.empty() ? std::nullopt : seeds[row], wanted) : Outcome{};
  });
}

void Environments::step(std::span<const std::int64_t> actions, const ReportColumns& out) {
  const auto bad = std::ranges::find_if_not(actions, is_action);
  if (bad != actions.end()) input_from_action(*bad, concat("action ", bad - actions.begin()));
  for_each(out, {}, [&](std::size_t row) {
    Environment& environment = all_[row];
    return environment.episode().ended() ? environment.reset(std::nullopt, {})
                                         : environment.step(static_cast<Input>(actions[row]));
  });
}

void Environments::play_again(std::span<const EpisodeRecord> records, const ReportColumns& out) {
  if (records.size() != all_.size()) throw UsageError("there must be a record for each environment");
  for_each(out, {}, [&](std::size_t row) {
    all_[row].play_again(records[row], room_for(row, out));
    return Outcome{};
  });
}

}  // namespace wakka
