#pragma once

// What the systems do differently with a file. Each of these sets `errno` when it fails.

#include <cstddef>
#include <span>
#include <string_view>

#include "core/path.hpp"

namespace wakka {

enum class OpenMode : std::uint8_t { read, write, append, create };

/// A descriptor for the file's exact bytes, or -1. Only `create` makes a file or empties one.
int open_descriptor(const Path& path, OpenMode mode);
void close_descriptor(int descriptor);

/// How many bytes were moved, or -1.
std::ptrdiff_t read_some(int descriptor, std::span<char> room);
std::ptrdiff_t write_some(int descriptor, std::string_view bytes);
bool flush_to_disk(int descriptor);

/// A file that has no name yet vanishes with the program, however that ends. Gives -1 where there are no such files.
int open_unnamed_file(const Path& folder);
bool give_name(int descriptor, const Path& name);

/// Does nothing if there is no file `from`.
void copy_permissions(const Path& from, int descriptor);
/// Whether this user may change a file, or add one to a folder.
bool may_write(const Path& path);
/// Such as a pipe, a terminal or the null device.
bool is_device(const Path& path);
/// Renames a file in one step, over any that has the new name.
bool replace_file(const Path& from, const Path& to);

}  // namespace wakka
