#include "platform/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "platform/system.hpp"

namespace wakka {
namespace {

Path folder_from_environment(const char* variable, const Path& otherwise) {
  const Path folder = environment_variable(variable);
  return folder.is_absolute() ? folder : otherwise;
}

Path home_folder() { return folder_from_environment("HOME", "."); }

std::vector<Path> entries_in(const Path& folder, std::filesystem::file_type wanted) {
  std::vector<Path> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.status(ignored).type() == wanted && !entry.path().filename().string().starts_with('.'))
      found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace

Path user_config_folder() { return folder_from_environment("XDG_CONFIG_HOME", home_folder() / ".config"); }
Path user_data_folder() { return folder_from_environment("XDG_DATA_HOME", home_folder() / ".local/share"); }
Path user_downloads_folder() {
  const Path usual = folder_from_environment("XDG_DOWNLOAD_DIR", home_folder() / "Downloads");
  return file_exists(usual) ? usual : home_folder();
}

Path private_temporary_folder() {
  Path folder = folder_from_environment("TMPDIR", "/var/tmp") / concat("wakka-", ::getuid());
  ::mkdir(folder.c_str(), 0700);
  struct stat facts {};
  const bool ours = ::lstat(folder.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == ::getuid();
  return ours ? folder : Path();
}

std::vector<Path> files_in(const Path& folder) { return entries_in(folder, std::filesystem::file_type::regular); }
std::vector<Path> folders_in(const Path& folder) { return entries_in(folder, std::filesystem::file_type::directory); }

void make_folder(const Path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
}

}  // namespace wakka
