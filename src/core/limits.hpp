#pragma once

// The limits that users meet, which docs/formats.md lists. Those of a maze are in maze/plan.hpp.

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/message.hpp"

namespace wakka {

inline constexpr int max_level = 256;
inline constexpr int max_lives = 99;
inline constexpr int max_target = 1'000'000;  ///< Of a versus match.

inline constexpr int most_stars = 3;  ///< Of a lesson.

inline constexpr int min_budget = 100;
inline constexpr int max_budget = 100'000'000;
inline constexpr int max_threads = 256;

struct SizeLimit {
  std::size_t mebibytes;

  constexpr std::size_t bytes() const { return mebibytes << 20U; }
  std::string text() const { return tr("the limit of {0} MiB", mebibytes); }
};

/// For mazes, patterns, settings, scores and links, and for the header of a replay or a trace.
inline constexpr SizeLimit text_limit{1};
inline constexpr SizeLimit replay_limit{16};
/// For a backup, and for all that it holds.
inline constexpr SizeLimit backup_limit{256};
inline constexpr int most_files_in_a_backup = 65'000;

/// Replays and traces hold this long of the arcade game, whose ticks are the shortest.
inline constexpr std::int64_t max_recorded_hours = 24;
inline constexpr std::int64_t max_recorded_ticks = max_recorded_hours * 3600 * 1'000'000 / 16'500;

inline std::string recording_limit_text() {
  return tr_n("the limit of {1} hours ({0} tick)", "the limit of {1} hours ({0} ticks)", max_recorded_ticks,
              max_recorded_hours);
}

}  // namespace wakka
