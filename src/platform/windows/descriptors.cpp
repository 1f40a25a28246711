#include "platform/descriptors.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "platform/files.hpp"

namespace wakka {
namespace {

void set_errno_from_windows() {
  const DWORD error = GetLastError();
  const std::error_condition cause = std::system_category().default_error_condition(static_cast<int>(error));
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
}

/// A virus scanner, or another copy of the program, may hold a file for a moment, and then Windows will not replace it.
bool may_pass(DWORD error) { return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION; }

}  // namespace

int open_descriptor(const Path& path, OpenMode mode) {
  constexpr std::array<DWORD, 4> rights{GENERIC_READ, GENERIC_WRITE, FILE_APPEND_DATA, GENERIC_WRITE};
  // Sharing everything lets a file be renamed or removed while it is open, as on other systems.
  HANDLE file = CreateFileW(path.c_str(), rights[static_cast<std::size_t>(mode)],
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            mode == OpenMode::create ? CREATE_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_NOINHERIT);
  set_errno_from_windows();
  const int cause = errno;
  std::error_code ignored;
  errno = std::filesystem::is_directory(path, ignored) ? EISDIR : cause;
  return -1;
}

void close_descriptor(int descriptor) { _close(descriptor); }

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
  return _read(descriptor, room.data(), static_cast<unsigned>(room.size()));
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  return _write(descriptor, bytes.data(), static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30U)));
}

bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }

int open_unnamed_file(const Path& /*folder*/) { return -1; }
bool give_name(int /*descriptor*/, const Path& /*name*/) { return false; }

/// A new file takes its permissions from its folder.
void copy_permissions(const Path& /*from*/, int /*descriptor*/) {}

bool may_write(const Path& path) { return _waccess(path.c_str(), 2) == 0; }

bool is_device(const Path& path) {
  // Windows turns a name such as NUL into \\.\NUL. Opening a pipe to ask would use it up.
  return absolute_path(path).native().starts_with(LR"(\\.\)");
}

bool replace_file(const Path& from, const Path& to) {
  for (DWORD wait_ms = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; wait_ms *= 2) {
    set_errno_from_windows();
    if (!may_pass(GetLastError()) || wait_ms > 256) return false;
    Sleep(wait_ms);
  }
  return true;
}

}  // namespace wakka
