// libstdc++ takes \\server\share for a folder on the current drive, so Windows itself is asked.

#include <windows.h>

#include "platform/files.hpp"

namespace wakka {

Path program_file() {
  std::wstring name(32'768, L'\0');  // The longest path there is.
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return std::filesystem::path(name);
}

Path absolute_path(const Path& path) {
  std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
  return std::filesystem::path(whole);
}

bool is_absolute(const Path& path) { return path.is_absolute() || path.native().starts_with(LR"(\\)"); }

}  // namespace wakka
