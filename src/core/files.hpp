#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace wakka {

using Path = std::filesystem::path;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The bytes of a file. One of more than `limit_mib` MiB is refused without being read to its end.
std::string read_file(const Path& path, std::size_t limit_mib);

/// Replaces a file whole or not at all, whenever the program is killed and however full the disk is.
class FileWriter {
 public:
  explicit FileWriter(const Path& path);
  FileWriter(const FileWriter&) = delete;
  FileWriter& operator=(const FileWriter&) = delete;
  ~FileWriter();

  void write(std::string_view bytes) const;
  /// Until this is called, the old file stands.
  void commit();

 private:
  Path path_;
  Path target_;
  Path draft_;
  int descriptor_ = -1;
};

/// The same in one piece.
void write_file(const Path& path, std::string_view bytes);

/// Adds to the end of an existing file.
void append_to_file(const Path& path, std::string_view bytes);

/// Fails now if `write_file` could not work later, so that long work is not done for nothing.
void require_writable(const Path& path);

/// The extension in lower case, without its dot.
std::string extension_of(const Path& path);

/// A path for a message.
std::string shown(const Path& path);

}  // namespace wakka
