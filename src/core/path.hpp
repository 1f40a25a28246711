#pragma once

// File names as text. Nothing here touches a disk.

#include <filesystem>
#include <string>

#include "core/text.hpp"
#include "core/user_text.hpp"

namespace wakka {

using Path = std::filesystem::path;

// Our text is UTF-8. Microsoft's library would read and write a plain string in the system's code page instead.
inline Path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }
inline std::string text_of(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// "a/b.txt" with "-2" is "a/b-2.txt".
inline Path with_suffix(const Path& path, std::string_view suffix) {
  return path.parent_path() / path_of(concat(text_of(path.stem()), suffix, text_of(path.extension())));
}

/// The extension in lower case, without its dot.
inline std::string extension_of(const Path& path) {
  return path.has_extension() ? lower_case(text_of(path.extension()).substr(1)) : "";
}

/// A path for a message.
inline std::string display_name(const Path& path) { return printable(text_of(path)); }

}  // namespace wakka
