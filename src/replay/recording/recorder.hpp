#pragma once

#include <optional>

#include "replay/recording/replay_file.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// As much of a game as a replay can hold.
std::span<const Inputs> recordable(const Timeline& timeline);

/// Keeps a replay file in step with a game, so that a crash costs only what came after the last `update`.
class Recorder {
 public:
  explicit Recorder(Path path) : path_(std::move(path)) {}

  const Path& path() const { return path_; }

  /// Adds the new ticks, or writes the file afresh if the game was rewound and went another way.
  void update(const Timeline& timeline);
  /// Replaces the file with one that is marked as whole.
  void finish(const Timeline& timeline);

 private:
  Path path_;
  std::optional<ReplayEncoder> encoder_;
  std::vector<Inputs> written_;
};

}  // namespace wakka
