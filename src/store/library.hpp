#pragma once

#include <map>
#include <vector>

#include "store/entry.hpp"

namespace wakka {

inline constexpr int longest_name = 40;

/// The player's mazes, replays, patterns and series, and the built-in ones. Whatever cannot be done throws an `Error`,
/// and leaves things as they were.
class Library {
 public:
  explicit Library(Folders folders) : folders_(std::move(folders)) {}

  /// By name, with the built-in ones last. Replays are in the order of `replay_files`.
  std::vector<Entry> on(Shelf shelf) const;
  /// All games of any kind, the newest first. None is read.
  std::vector<Path> replay_files(bool only_kept = false) const;
  static Entry perfect_game();
  /// Of one game or of all, with the one that was played last in front. They have no pictures.
  std::vector<Entry> unfinished_games(std::string_view game = "") const;
  std::vector<Path> unfinished_files(std::string_view game = "") const;
  Entry stored(Shelf shelf, const Path& file) const;

  /// Stores it for good, unless its like is there already. Returns the stored one.
  Entry keep(const Entry& entry) const;
  std::optional<Entry> kept_copy_of(const Entry& entry) const;
  Entry rename(const Entry& entry, const std::string& name) const;
  /// Puts a series in the place of a stored one, or else stores it as a new one.
  Entry save_series(const Entry& entry, const Series& series) const;

  void remove(const Entry& entry);
  bool can_undo() const { return !removed_.empty(); }
  /// Brings back what was removed last.
  Entry undo();

  /// The mazes that were taken out of a series, with their places, the latest last. They may be the only copies.
  using TakenOut = std::vector<std::pair<std::size_t, MazePtr>>;
  TakenOut& taken_out_of(const Entry& series) { return taken_out_[series.file]; }

  /// What a file that holds it should be called.
  static std::string file_name_for(const Entry& entry);

 private:
  Path folder_of(Shelf shelf) const;
  std::string unused_name(Shelf shelf, const std::string& wanted) const;
  Entry store(Shelf shelf, const Path& wanted, const std::string& bytes, const Label& label) const;

  Folders folders_;
  std::vector<Entry> removed_;  ///< With their bytes.
  std::map<Path, TakenOut> taken_out_;
};

}  // namespace wakka
