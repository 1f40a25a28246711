#include "platform/files.hpp"

namespace wakka {

Path absolute_path(const Path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored);
}

bool is_absolute(const Path& path) { return path.is_absolute(); }

}  // namespace wakka
