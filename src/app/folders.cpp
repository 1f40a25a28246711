#include "app/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <random>

#include "core/text.hpp"

namespace wakka {
namespace {

Path from_environment(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : otherwise;
}

/// A folder in the shared temporary space, unless someone else has taken its name.
Path private_temporary_folder() {
  Path folder = from_environment("TMPDIR", "/var/tmp") / concat("wakka-", ::getuid());
  ::mkdir(folder.c_str(), 0700);
  struct stat facts {};
  const bool ours = ::lstat(folder.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == ::getuid();
  return ours ? folder : Path();
}

}  // namespace

Folders Folders::of_user() {
  const Path home = from_environment("HOME", ".");
  return {from_environment("XDG_CONFIG_HOME", home / ".config") / "wakka",
          from_environment("XDG_DATA_HOME", home / ".local/share") / "wakka", private_temporary_folder()};
}

bool file_exists(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.is_regular_file(ignored) && !entry.path().filename().string().starts_with('.'))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void save_file(const Path& path, std::string_view bytes) {
  std::error_code ignored;  // Writing will fail too, and say why.
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), ignored);
  write_file(path, bytes);
}

void remove_file(const Path& path) {
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
}

Path unused_path(const Path& path) {
  Path candidate = path;
  for (int number = 2; file_exists(candidate); ++number) {
    candidate = path.parent_path() / concat(path.stem().string(), '-', number, path.extension().string());
  }
  return candidate;
}

std::string set_aside(const Path& path) {
  const Path aside = unused_path(path.string() + ".damaged");
  std::error_code failure;
  std::filesystem::rename(path, aside, failure);
  return failure ? "it is left as it is" : concat("it is set aside as ", shown(aside.filename()));
}

std::string unique_stamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  std::array<char, 32> text{};
  const std::size_t length = std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S-", &local);
  return concat(std::string_view(text.data(), length), hexadecimal(std::random_device()(), 6));
}

}  // namespace wakka
