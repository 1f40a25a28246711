#include "agents/learning/environments.hpp"

#include <algorithm>

#include "agents/learning/environment_steps.hpp"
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

class RowWriter {
 public:
  RowWriter(const ReportColumns& out, const Observer& observer)
      : out_(out),
        first_bytes_(observer.arrays().front().bytes),
        second_bytes_(observer.arrays().size() > 1 ? observer.arrays().back().bytes : 0) {}

  ObservationRoom room(std::size_t row) const {
    return {out_.observations.first + row * first_bytes_, out_.observations.second + row * second_bytes_};
  }

  void write(std::size_t row, const Report& report) const {
    out_.rewards[row] = static_cast<double>(report.reward);
    out_.terminated[row] = report.terminated;
    out_.truncated[row] = report.truncated;
    out_.scores[row] = report.status.score;
    out_.lives[row] = report.status.lives;
    out_.levels[row] = report.status.level;
    out_.maze_indexes[row] = report.maze_index;
    out_.maze_seeds[row] = report.maze_seed;
    out_.events[row] = report.events;
    std::ranges::copy(action_masks[report.allowed.bits()], out_.action_masks + row * input_count);
  }

 private:
  ReportColumns out_;
  std::size_t first_bytes_;
  std::size_t second_bytes_;
};

void prefetch([[maybe_unused]] const void* begin, [[maybe_unused]] const void* end) {
#ifdef WAKKA_FAST
  for (const char* line = static_cast<const char*>(begin); line < end; line += 64) __builtin_prefetch(line);
#endif
}

[[gnu::noinline]] Transition start_next_episode(Environment& environment) {
  return environment.reset(std::nullopt, {});
}

}  // namespace

Environments::Environments(const std::shared_ptr<const Task>& task, std::size_t count, int threads)
    : task_(task), pool_(threads) {
  all_.reserve(count);
  while (all_.size() < count) all_.emplace_back(task);
}

template <class Act>
void Environments::for_each_share(Act act) {
  const std::size_t shares = std::min(4 * pool_.size(), all_.size());
  pool_.run(shares, [&](std::size_t share) { act(all_.size() * share / shares, all_.size() * (share + 1) / shares); });
}

template <class SomeMatch>
[[gnu::flatten]] void Environments::step_rows(std::size_t first, std::size_t end, const std::int64_t* actions,
                                              const ReportColumns& out) {
  const RowWriter rows(out, task_->observer);
  Environment* const all = all_.data();
  // Several step before any reports: a state that is read as soon as it is written stalls the processor.
  std::array<Transition, 16> transitions;
  for (; first < end; first += transitions.size()) {
    const std::size_t last = std::min(first + transitions.size(), end);
    for (std::size_t row = first; row < last; ++row) {
      Environment& one = all[row];
      if (row + 1 < end) prefetch(all + row + 1, &all[row + 1].game_.game.match<SomeMatch>() + 1);
      transitions[row - first] = one.episode().ended()
                                     ? start_next_episode(one)
                                     : one.step(one.game_.game.match<SomeMatch>(), static_cast<Input>(actions[row]));
    }
    for (std::size_t row = first; row < last; ++row) {
      Environment& one = all[row];
      rows.write(row, one.report(one.game_.game.match<SomeMatch>(), transitions[row - first], rows.room(row)));
    }
  }
}

void Environments::reset(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
                         const EpisodeOptions& wanted, const ReportColumns& out) {
  const RowWriter rows(out, task_->observer);
  for_each_share([&](std::size_t first, std::size_t end) {
    for (std::size_t row = first; row < end; ++row) {
      if (seeds.empty() && !chosen[row]) continue;
      const auto seed = seeds.empty() ? std::nullopt : seeds[row];
      rows.write(row, all_[row].report(chosen[row] ? all_[row].reset(seed, wanted) : Transition{}, rows.room(row)));
    }
  });
}

void Environments::step(std::span<const std::int64_t> actions, const ReportColumns& out) {
  const auto bad = std::ranges::find_if_not(actions, is_action);
  if (bad != actions.end()) input_from_action(*bad, concat("action ", bad - actions.begin()));
  task_->starts.front().visit([&]<class SomeMatch>(const SomeMatch&) {
    for_each_share([&](std::size_t first, std::size_t end) { step_rows<SomeMatch>(first, end, actions.data(), out); });
  });
}

void Environments::play_again(std::span<const EpisodeRecord> records, const ReportColumns& out) {
  if (records.size() != all_.size()) throw UsageError("there must be a record for each environment");
  const RowWriter rows(out, task_->observer);
  for_each_share([&](std::size_t first, std::size_t end) {
    for (std::size_t row = first; row < end; ++row) {
      all_[row].play_again(records[row], rows.room(row));
      rows.write(row, all_[row].report({}, rows.room(row)));
    }
  });
}

}  // namespace wakka
