// What is done with files in the same way on a disk and in a browser.

#include "core/message.hpp"
#include "platform/folders.hpp"

namespace wakka {

void save_file(const Path& path, std::string_view bytes) {
  if (path.has_parent_path()) make_folder(path.parent_path());
  write_file(path, bytes);
}

Path unused_path(const Path& path) {
  Path candidate = path;
  for (int number = 2; file_exists(candidate); ++number) candidate = with_suffix(path, concat('-', number));
  return candidate;
}

std::string set_aside(const Path& path) {
  const Path aside = unused_path(text_of(path) + ".damaged");
  return rename_file(path, aside) ? tr("it is set aside as {0}", display_name(aside.filename()))
                                  : tr("it is left as it is");
}

}  // namespace wakka
