#pragma once

#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace wakka {

/// The file that a command is told to write. Unless that is forced, whatever would be lost by it is moved aside to
/// `NAME-old.EXTENSION` or the like, and the user is told.
struct OutputFile {
  std::string name;
  bool force = false;

  /// A maze, a series, a pattern or a replay. It replaces only its own beginning.
  void write(std::string_view bytes) const;
  /// A picture, a sound or a trace, which can be made again. It replaces any file of its own kind.
  void write_export(std::string_view bytes) const;
  void commit_export(FileWriter& file) const;

  /// Throws an `Error` now if a replay cannot go there, or if the name looks like a slip.
  void require_room_for_replay() const;
  /// For a replay that is written later, piece by piece. Returns what to tell the user, if anything.
  std::string make_room() const;
};

}  // namespace wakka
