#pragma once

#include "store/entry.hpp"

namespace wakka {

/// The files behind a maze that is being edited: the one that it is saved in, and a copy of unsaved work. Neither is
/// ever written over if something else has changed it. What fails throws an `Error`.
class MazeDocument {
 public:
  /// With no `file`, the first save picks a name among the player's mazes.
  explicit MazeDocument(Folders folders, Path file = {});
  /// Goes on from a copy of unsaved work.
  MazeDocument(Folders folders, const Entry& unsaved);

  const Path& file() const { return own_.path; }
  const Path& unsaved_copy() const { return copy_.path; }

  /// Returns false if the file had been changed, so that another name was taken.
  bool save(const MazePlan& plan);
  void keep_unsaved(const MazePlan& plan);
  void drop_unsaved();

 private:
  struct KnownFile {
    Path path;
    std::optional<std::uint64_t> hash;  ///< Of what was last read or written here.

    bool was_changed() const;
    void write(const Path& usual_name, const std::string& text);
  };

  Folders folders_;
  KnownFile own_;
  KnownFile copy_;
};

}  // namespace wakka
