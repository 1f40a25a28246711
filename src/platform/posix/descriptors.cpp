#include "platform/descriptors.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "platform/files.hpp"

namespace wakka {

int open_descriptor(const Path& path, OpenMode mode) {
  constexpr std::array flags{O_RDONLY, O_WRONLY, O_WRONLY | O_APPEND, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW};
  return ::open(path.c_str(), flags[static_cast<std::size_t>(mode)] | O_CLOEXEC, 0666);
}

void close_descriptor(int descriptor) { ::close(descriptor); }

std::ptrdiff_t read_some(int descriptor, std::span<char> room) { return ::read(descriptor, room.data(), room.size()); }

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  return ::write(descriptor, bytes.data(), bytes.size());
}

bool flush_to_disk(int descriptor) { return ::fsync(descriptor) == 0; }

int open_unnamed_file([[maybe_unused]] const Path& folder) {
#ifdef __linux__
  if (file_exists("/proc/self/fd")) return ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
#endif
  return -1;
}

bool give_name(int descriptor, const Path& name) {
  remove_file(name);
  const std::string unnamed = concat("/proc/self/fd/", descriptor);
  return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void copy_permissions(const Path& from, int descriptor) {
  if (struct stat old{}; ::stat(from.c_str(), &old) == 0) ::fchmod(descriptor, old.st_mode & 0777U);
}

bool may_write(const Path& path) { return ::access(path.c_str(), W_OK) == 0; }

bool is_device(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored);
}

bool replace_file(const Path& from, const Path& to) { return std::rename(from.c_str(), to.c_str()) == 0; }

}  // namespace wakka
