#include "core/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

[[noreturn]] void fail_to(std::string_view verb, const Path& path, int cause = errno) {
  throw FileError(cause, concat(shown(path), ": cannot ", verb, ": ", std::generic_category().message(cause)));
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

 private:
  int descriptor_;
};

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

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

FileWriter::FileWriter(const Path& path) : path_(path) {
  static std::atomic<int> drafts_made = 0;
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or a pipe must be written to, not replaced.
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    std::error_code ignored;
    target_ = exists ? std::filesystem::canonical(path, ignored) : path;  // Keeps a symbolic link whole.
    draft_ = folder_of(target_) / concat(".wakka-", ::getpid(), '-', drafts_made++, ".tmp");
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (exists && descriptor_ >= 0) ::fchmod(descriptor_, old.st_mode & 0777U);
  }
  if (descriptor_ < 0) fail_to("write", path);
}

FileWriter::~FileWriter() {
  ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void FileWriter::write(std::string_view bytes) const {
  if (!write_all(descriptor_, bytes)) fail_to("write", path_);
}

void FileWriter::commit() {
  if (draft_.empty()) return;
  if (::fsync(descriptor_) != 0 || ::rename(draft_.c_str(), target_.c_str()) != 0) fail_to("write", path_);
  draft_.clear();
}

void write_file(const Path& path, std::string_view bytes) {
  FileWriter file(path);
  file.write(bytes);
  file.commit();
}

void append_to_file(const Path& path, std::string_view bytes) {
  const OpenFile file(path, O_WRONLY | O_APPEND);
  if (!file.is_open() || !write_all(file.descriptor(), bytes)) fail_to("write", path);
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
