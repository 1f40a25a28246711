#include "agents/learning/environments.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace wakka {

namespace {

/// For each set of open ways. Doing nothing is always allowed.
constexpr auto action_masks = [] {
  std::array<std::array<std::int8_t, input_count>, 16> masks{};
  for (unsigned ways = 0; ways < masks.size(); ++ways) {
    for (unsigned action = 0; action < input_count; ++action)
      masks[ways][action] = static_cast<std::int8_t>(((2 * ways + 1) >> action) & 1U);
  }
  return masks;
}();

void prefetch([[maybe_unused]] const Environment& environment) {
#ifdef WAKKA_FAST
  const char* bytes = reinterpret_cast<const char*>(&environment);
  for (std::size_t at = 0; at < sizeof environment; at += 64) __builtin_prefetch(bytes + at);
#endif
}

}  // namespace

template <class Act>
void Environments::for_each(const ReportColumns& out, std::span<const bool> only, Act act) {
  const std::size_t bytes = task_->observer.bytes();
  const std::size_t shares = std::min(4 * pool_.size(), all_.size());
  pool_.run(shares, [&](std::size_t share) {
    const std::size_t last = all_.size() * (share + 1) / shares;
    for (std::size_t row = all_.size() * share / shares; row < last; ++row) {
      if (!only.empty() && !only[row]) continue;
      if (row + 1 < last) prefetch(all_[row + 1]);
      const Report report = act(row, out.observations + row * bytes);
      out.rewards[row] = static_cast<double>(report.reward);
      out.terminated[row] = report.terminated;
      out.truncated[row] = report.truncated;
      out.scores[row] = report.status.score;
      out.lives[row] = report.status.lives;
      out.levels[row] = report.status.level;
      std::ranges::copy(action_masks[report.open_ways.bits()], out.action_masks + row * input_count);
    }
  });
}

void Environments::reset(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
                         const ReportColumns& out) {
  for_each(out, seeds.empty() ? chosen : std::span<const bool>(), [&](std::size_t row, void* observation) {
    if (!chosen[row]) return all_[row].look(observation);
    return all_[row].reset(seeds.empty() ? std::nullopt : seeds[row], observation);
  });
}

void Environments::step(std::span<const std::int64_t> actions, const ReportColumns& out) {
  const auto bad = std::ranges::find_if_not(actions, is_action);
  if (bad != actions.end()) input_from_action(*bad, concat("action ", bad - actions.begin()));
  for_each(out, {}, [&](std::size_t row, void* observation) {
    Environment& environment = all_[row];
    return environment.episode().ended() ? environment.reset(std::nullopt, observation)
                                         : environment.step(static_cast<Input>(actions[row]), observation);
  });
}

}  // namespace wakka
