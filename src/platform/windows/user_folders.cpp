#include <shlobj.h>

#include "platform/folders.hpp"

namespace wakka {
namespace {

Path known_folder(const KNOWNFOLDERID& which) {
  wchar_t* name = nullptr;
  std::filesystem::path folder =
      SUCCEEDED(SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name)) ? name : L".";
  CoTaskMemFree(name);
  return folder;
}

}  // namespace

Path user_config_folder() { return known_folder(FOLDERID_RoamingAppData); }
Path user_data_folder() { return known_folder(FOLDERID_RoamingAppData); }
Path user_downloads_folder() {
  const Path usual = known_folder(FOLDERID_Downloads);
  return file_exists(usual) ? usual : known_folder(FOLDERID_Profile);
}

/// Each user has a temporary folder of their own.
Path private_temporary_folder() {
  std::error_code failure;
  const Path folder = std::filesystem::temp_directory_path(failure);
  return failure ? Path() : folder / "wakka";
}

}  // namespace wakka
