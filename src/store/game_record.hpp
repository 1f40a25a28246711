#pragma once

#include <memory>

#include "replay/recording/recorder.hpp"
#include "store/store.hpp"

namespace wakka {

inline constexpr std::size_t practice_games_kept = 30;

/// A file that the player has named, into which a game is recorded as well.
struct ExtraRecording {
  Path file;
  std::function<void()> make_room;  ///< Comes before each write.
};

/// The files of a game that is being played. A game in earnest keeps its name for life. It is among the unfinished ones
/// until it ends, and belongs to the running copy that opened it last.
class GameRecord {
 public:
  enum class Stage : std::uint8_t {
    playing,
    left,
    given_up,  ///< It is no longer listed as unfinished, but could be taken up again.
    over,
  };

  /// A new game. Nothing is written before its first tick.
  GameRecord(Store& store, std::string_view game, Label label, ExtraRecording extra, std::string rival);
  /// Takes over a game that was left or given up. Throws an `Error` if it cannot be read.
  GameRecord(Store& store, const Path& file, Replay& so_far);

  Label& label() { return files_->label; }
  const Path& file() const { return files_->recorder.path(); }
  /// Whether it has since been continued or ended somewhere else. It is then never written here again.
  bool is_taken() const { return files_->is_taken(); }
  void save(const Timeline& timeline, Stage stage);

 private:
  /// A save that has failed may outlive the record.
  struct Files {
    Folders folders;
    Recorder recorder;
    Label label;
    std::string rival;          ///< A replay, until it is written.
    std::string earlier_owner;  ///< Until the label could be written.
    bool is_closed = false;

    bool is_taken() const;
    void write(const Timeline& timeline, Stage stage);
  };

  SaveQueue& saves_;
  std::shared_ptr<Files> files_;
  ExtraRecording extra_;
  std::shared_ptr<Recorder> extra_recorder_;
  bool told_of_limit_ = false;
};

/// Where a game of that name is once it has ended. Empty if there is none.
Path ended_game_named(const Folders& folders, const Path& name);
/// Where the game that a race is against is kept.
Path rival_of(const Folders& folders, const Path& game);

/// Release 2 kept daily games and versus matches with practice.
inline bool is_misplaced_in_practice(const Label& label) {
  return label.kind == GameKind::daily || label.kind == GameKind::versus;
}

/// Releases 1 and 2 kept games by age, and only their labels said which were unfinished. This puts each in its folder.
void sort_older_games(const Folders& folders);

}  // namespace wakka
