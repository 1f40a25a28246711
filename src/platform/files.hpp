#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "core/path.hpp"

namespace wakka {

bool file_exists(const Path& path);
/// Whether it is an ordinary file with something in it.
bool holds_data(const Path& path);
bool is_folder(const Path& path);
bool is_larger_than(const Path& file, SizeLimit limit);
bool file_begins_with(const Path& path, std::string_view bytes);

/// The bytes of a file. One that is past the limit is refused without being read to its end.
std::string read_file(const Path& path, SizeLimit limit = text_limit);

/// Replaces a file whole or not at all, whenever the program is killed and however full the disk is. The new bytes go
/// to a temporary file in the same folder, which `commit` renames.
class FileWriter {
 public:
  explicit FileWriter(const Path& path);
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  const Path& path() const { return path_; }
  void write(std::string_view bytes) const;
  /// Until this is called, the old file stands.
  void commit();
  /// The same, but the old file is kept, as `NAME-old.EXTENSION` or the like. Returns that name.
  Path commit_and_keep_old();

 private:
  void finish_temporary_file();
  void take_the_old_files_place();

  Path path_;
  Path target_;     ///< Where `path_` leads, if it is a symbolic link.
  Path temporary_;  ///< Empty if there is nothing to rename.
  bool named_ = false;
  int descriptor_ = -1;
};

/// The same in one piece.
void write_file(const Path& path, std::string_view bytes);

/// Adds to the end of an existing file.
void append_to_file(const Path& path, std::string_view bytes);

/// Fails now if `write_file` could not work later, so that long work is not done for nothing.
void require_writable(const Path& path);

/// A browser stores what was written a moment later, and keeps trying if it cannot. A disk has nothing to report here.
struct DelayedWrites {
  bool are_stored = true;
  int failure = 0;  ///< Of the last try, as an `errno` value.
};
DelayedWrites delayed_writes();

/// Does nothing if it cannot.
void remove_file(const Path& path);

/// Returns false if it cannot.
bool rename_file(const Path& from, const Path& to);

/// Runs `work` while no other running copy does so for that folder.
void while_locked(const Path& folder, const std::function<void()>& work);

/// That of the running program. Empty if the system does not say.
Path program_file();

Path absolute_path(const Path& path);
/// Whether it means the same from any folder.
bool is_absolute(const Path& path);

/// `path`, or if that exists the first of `stem-2.ext`, `stem-3.ext`... that does not.
Path unused_path(const Path& path);

/// Renames a damaged file so that nothing is written over it, and says what became of it.
std::string set_aside(const Path& path);

}  // namespace wakka
