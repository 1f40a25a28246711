#include "platform/files.hpp"

namespace wakka {

Path program_file() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Path absolute_path(const Path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored);
}

bool is_absolute(const Path& path) { return path.is_absolute(); }

}  // namespace wakka
