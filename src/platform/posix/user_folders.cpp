#include <sys/stat.h>
#include <unistd.h>

#include "platform/folders.hpp"
#include "platform/system.hpp"

namespace wakka {
namespace {

Path folder_from_environment(const char* variable, const Path& otherwise) {
  const Path folder = environment_variable(variable);
  return folder.is_absolute() ? folder : otherwise;
}

Path home_folder() { return folder_from_environment("HOME", "."); }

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

}  // namespace wakka
