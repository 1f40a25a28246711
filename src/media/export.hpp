#pragma once

#include <functional>

#include "platform/files.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {

struct Export {
  std::int64_t from = 0;                 ///< A trace always begins at 0.
  std::int64_t to = max_recorded_ticks;  ///< A PNG shows this tick.
  int scale = 1;
  std::function<void(std::int64_t done, std::int64_t total)> progress;
};

/// The file's extension chooses the kind: png, gif, wav or tsv. The caller commits it.
void export_replay(const Replay& replay, Export job, const FileWriter& file);

}  // namespace wakka
