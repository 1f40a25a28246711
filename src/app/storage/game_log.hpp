#pragma once

#include <vector>

#include "app/shell.hpp"
#include "replay/recording/recorder.hpp"

namespace wakka {

inline constexpr std::size_t recent_replays_kept = 30;

/// Records a game among the recent ones, and into the file that the player named. Trouble is reported, and play goes
/// on.
class GameLog {
 public:
  GameLog(Shell& shell, std::string_view game, const Path& own_copy);

  /// Brings the files up to date every two seconds.
  void advance(Micros elapsed, const Timeline& timeline);
  void update(const Timeline& timeline);
  void finish(const Timeline& timeline);

 private:
  void write(void (Recorder::*how)(const Timeline&), const Timeline& timeline);

  Shell& shell_;
  std::vector<Recorder> recorders_;
  Micros unwritten_for_{};
  bool complained_ = false;
  bool told_of_limit_ = false;
};

}  // namespace wakka
