#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"

namespace wakka {

/// Where the player's things are kept.
struct Folders {
  Path config;
  Path data;
  /// Takes scores that `data` cannot, until it can again. May be empty.
  Path refuge;

  /// The XDG folders of the user who runs the program.
  static Folders of_user();

  Path settings() const { return config / "settings.toml"; }
  Path scores() const { return data / "scores"; }
  Path replays() const { return data / "replays"; }
  Path recent_replays() const { return data / "recent"; }
  Path mazes() const { return data / "mazes"; }
  Path patterns() const { return data / "patterns"; }
};

bool file_exists(const Path& path);

/// The files in a folder that are not hidden, by name. None if there is no such folder.
std::vector<Path> files_in(const Path& folder);

/// `write_file`, making the folder first.
void save_file(const Path& path, std::string_view bytes);

void remove_file(const Path& path);

/// `path`, or if that exists the first of `stem-2.ext`, `stem-3.ext`... that does not.
Path unused_path(const Path& path);

/// Renames a damaged file so that nothing is written over it, and says what became of it.
std::string set_aside(const Path& path);

/// A name that sorts by time, and that no other call or running copy gives: "2031-05-17-204512-3fa9c1".
std::string unique_stamp();

}  // namespace wakka
