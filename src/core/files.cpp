#include "core/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

[[noreturn]] void fail_to(std::string_view verb, const Path& path, int cause = errno) {
  throw Error(shown(path), ": cannot ", verb, ": ", std::generic_category().message(cause));
}

class OpenFile {
 public:
  OpenFile(const Path& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) ::close(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  bool write(std::string_view bytes) const {
    while (is_open() && !bytes.empty()) {
      const auto written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return is_open();
  }

 private:
  int descriptor_;
};

Path folder_of(const Path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

}  // namespace

std::string read_file(const Path& path, std::size_t limit_mib) {
  const OpenFile file(path, O_RDONLY);
  if (!file.is_open()) fail_to("read", path);
  std::string bytes;
  std::array<char, 16384> block{};
  while (const auto count = ::read(file.descriptor(), block.data(), block.size())) {
    if (count < 0 && errno != EINTR) fail_to("read", path);
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > limit_mib * mebibyte) throw Error(shown(path), ": larger than the limit of ", limit_mib, " MiB");
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or a pipe must be written to, not replaced.
    if (!OpenFile(path, O_WRONLY).write(bytes)) fail_to("write", path);
    return;
  }
  std::error_code ignored;
  const Path target = exists ? std::filesystem::canonical(path, ignored) : path;  // Keeps a symbolic link whole.
  const Path draft = folder_of(target) / concat(".wakka-", ::getpid(), ".tmp");
  const OpenFile file(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  if (exists && file.is_open()) ::fchmod(file.descriptor(), old.st_mode & 0777U);
  if (!file.write(bytes) || ::fsync(file.descriptor()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    ::unlink(draft.c_str());
    fail_to("write", path, cause);
  }
}

void append_to_file(const Path& path, std::string_view bytes) {
  if (!OpenFile(path, O_WRONLY | O_APPEND).write(bytes)) fail_to("write", path);
}

void require_writable(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) fail_to("write", path, EISDIR);
  const Path deciding = std::filesystem::exists(path, ignored) ? path : folder_of(path);
  if (::access(deciding.c_str(), W_OK) != 0) fail_to("write", path);
}

std::string extension_of(const Path& path) {
  return path.has_extension() ? lower_case(path.extension().string().substr(1)) : "";
}

std::string shown(const Path& path) { return printable(path.string()); }

}  // namespace wakka
