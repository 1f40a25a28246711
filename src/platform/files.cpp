#include "platform/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "core/error.hpp"
#include "core/message.hpp"
#include "platform/descriptors.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view cannot_read = msgid("{0}: cannot read: {1}");
constexpr std::string_view cannot_write = msgid("{0}: cannot write: {1}");

[[noreturn]] void fail_with(std::string_view message, const Path& path, int cause = errno) {
  throw FileError(cause, tr(message, display_name(path), std::generic_category().message(cause)));
}

class OpenFile {
 public:
  OpenFile(const Path& path, OpenMode mode) : descriptor_(open_descriptor(path, mode)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close_descriptor(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write_some(descriptor, bytes);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

Path folder_of(const Path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

/// Where a name leads, even if nothing is there yet.
Path through_links(const Path& path) {
  constexpr int most_links = 40;
  Path target = path;
  std::error_code ignored;
  for (int links = 0; fs::is_symlink(target, ignored); ++links) {
    if (links == most_links) fail_with(cannot_write, path, ELOOP);
    target = target.parent_path() / fs::read_symlink(target, ignored);
  }
  return target;
}

}  // namespace

bool file_exists(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool holds_data(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

bool is_larger_than(const Path& file, SizeLimit limit) {
  std::error_code failed;
  return std::filesystem::file_size(file, failed) > limit.bytes() && !failed;
}

bool file_begins_with(const Path& path, std::string_view bytes) {
  const OpenFile file(path, OpenMode::read);
  std::string first(bytes.size(), '\0');
  return file.is_open() && read_some(file.descriptor(), first) == std::ssize(bytes) && first == bytes;
}

std::string read_file(const Path& path, SizeLimit limit) {
  const OpenFile file(path, OpenMode::read);
  if (!file.is_open()) fail_with(cannot_read, path);
  std::string bytes;
  std::array<char, 16384> block{};
  while (const auto count = read_some(file.descriptor(), block)) {
    if (count < 0 && errno != EINTR) fail_with(cannot_read, path);
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > limit.bytes()) throw Error(tr("{0}: larger than {1}", display_name(path), limit.text()));
  }
  return bytes;
}

void require_writable(const Path& path) {
  std::error_code failure;
  const fs::file_status old = fs::status(path, failure);
  const bool exists = fs::exists(old);
  if (failure == std::errc::filename_too_long) fail_with(cannot_write, path, ENAMETOOLONG);
  if (fs::is_directory(old)) fail_with(cannot_write, path, EISDIR);
  // Renaming would replace a protected file all the same, and the system lets root write anything.
  constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if (exists && (old.permissions() & any_write) == fs::perms::none)
    throw FileError(EACCES, tr("{0}: cannot write: the file is write-protected", display_name(path)));
  if (exists && !may_write(path)) fail_with(cannot_write, path);
  if (is_device(path)) return;

  const Path target = through_links(path);
  if (may_write(folder_of(target))) return;
  const int cause = errno;
  if (cause != EACCES && cause != EROFS) fail_with(cannot_write, path, cause);
  const std::string why = tr("{0}: cannot write: the folder {1} is read-only", display_name(path),
                             display_name(absolute_path(target).parent_path()));
  throw FileError(cause, exists ? tr("{0}, and a file is saved by putting a new one in its place", why) : why);
}

FileWriter::FileWriter(const Path& path) : path_(path) {
  static std::atomic<int> files_made = 0;
  require_writable(path);
  if (is_device(path)) {  // It must be written to, not replaced.
    descriptor_ = open_descriptor(path, OpenMode::write);
  } else {
    target_ = through_links(path);
    temporary_ = folder_of(target_) / concat(".wakka-", process_id(), '-', files_made++, ".tmp");
    descriptor_ = open_unnamed_file(folder_of(target_));
    named_ = descriptor_ < 0;
    if (named_) descriptor_ = open_descriptor(temporary_, OpenMode::create);
  }
  if (descriptor_ < 0) fail_with(cannot_write, path);
  if (!target_.empty()) copy_permissions(target_, descriptor_);
}

FileWriter::~FileWriter() {
  close_descriptor(descriptor_);
  if (named_) remove_file(temporary_);
}

void FileWriter::write(std::string_view bytes) const {
  if (!write_all(descriptor_, bytes)) fail_with(cannot_write, path_);
}

void FileWriter::finish_temporary_file() {
  if (!flush_to_disk(descriptor_) || !(named_ || give_name(descriptor_, temporary_))) fail_with(cannot_write, path_);
  named_ = true;
}

void FileWriter::take_the_old_files_place() {
  if (!replace_file(temporary_, target_)) fail_with(cannot_write, path_);
  named_ = false;
  temporary_.clear();
}

void FileWriter::commit() {
  if (temporary_.empty()) return;
  finish_temporary_file();
  take_the_old_files_place();
}

Path FileWriter::commit_and_keep_old() {
  finish_temporary_file();
  Path kept = unused_path(with_suffix(target_, "-old"));
  // With a second name it keeps its first until it is replaced. Some file systems, such as FAT, allow only one.
  std::error_code has_one_name;
  fs::create_hard_link(target_, kept, has_one_name);
  if (has_one_name && !replace_file(target_, kept)) fail_with(msgid("{0}: cannot move it aside: {1}"), path_);
  try {
    take_the_old_files_place();
  } catch (const Error&) {
    if (!has_one_name) remove_file(kept);
    throw;
  }
  return kept;
}

void write_file(const Path& path, std::string_view bytes) {
  FileWriter file(path);
  file.write(bytes);
  file.commit();
}

void append_to_file(const Path& path, std::string_view bytes) {
  const OpenFile file(path, OpenMode::append);
  if (!file.is_open() || !write_all(file.descriptor(), bytes)) fail_with(cannot_write, path);
}

DelayedWrites delayed_writes() { return {}; }

void remove_file(const Path& path) {
  std::error_code ignored;
  fs::remove(path, ignored);
}

bool rename_file(const Path& from, const Path& to) { return replace_file(from, to); }

}  // namespace wakka
