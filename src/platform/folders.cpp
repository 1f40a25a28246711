#include "platform/folders.hpp"

#include <algorithm>

namespace wakka {
namespace {

std::vector<Path> entries_in(const Path& folder, std::filesystem::file_type wanted) {
  std::vector<Path> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.status(ignored).type() == wanted && !text_of(entry.path().filename()).starts_with('.'))
      found.emplace_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace

std::vector<Path> files_in(const Path& folder) { return entries_in(folder, std::filesystem::file_type::regular); }
std::vector<Path> folders_in(const Path& folder) { return entries_in(folder, std::filesystem::file_type::directory); }

void make_folder(const Path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
}

}  // namespace wakka
