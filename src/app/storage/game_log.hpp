#pragma once

#include <vector>

#include "app/shell.hpp"
#include "app/storage/label.hpp"
#include "replay/recording/recorder.hpp"

namespace wakka {

/// Of real games, and as many again of the other kinds.
inline constexpr std::size_t recent_replays_kept = 30;

/// The latest game of this name and kind, if it can be continued.
std::optional<Path> unfinished_game(const Folders& folders, std::string_view game, GameKind kind = GameKind::real);

/// Records a game among the recent ones, and into the file that the player named. Trouble is reported, play goes on,
/// and the next write tries again.
class GameLog {
 public:
  /// The file of a game that is `continued` is removed once this one has taken its place.
  GameLog(Shell& shell, std::string_view game, Label label, const Path& own_copy, Path continued = {});

  Label& label() { return label_; }
  const Path& file() const { return recorders_.front().path(); }
  /// Whether the last write worked.
  bool is_saved() const { return saved_; }

  /// Brings the files up to date every two seconds.
  void advance(Micros elapsed, const Timeline& timeline);
  void update(const Timeline& timeline);
  void finish(const Timeline& timeline);

 private:
  void write(void (Recorder::*how)(const Timeline&), const Timeline& timeline);
  void drop_the_oldest() const;

  Shell& shell_;
  Label label_;
  Path continued_;
  std::vector<Recorder> recorders_;
  Micros unwritten_for_{};
  bool saved_ = true;
  bool complained_ = false;
  bool told_of_limit_ = false;
};

}  // namespace wakka
