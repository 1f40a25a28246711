#pragma once

// File names as text. Nothing here touches a disk.

#include <filesystem>
#include <string>

#include "core/text.hpp"
#include "core/user_text.hpp"

namespace wakka {

/// A path that reads any text as UTF-8. On Windows the standard one reads it in a code page, without a word.
class Path : public std::filesystem::path {
 public:
  Path() = default;
  // NOLINTBEGIN(*-explicit-*)
  Path(std::filesystem::path other) : path(std::move(other)) {}
  Path(std::string_view text) : path(std::u8string(text.begin(), text.end())) {}
  Path(const std::string& text) : Path(std::string_view(text)) {}
  Path(const char* text) : Path(std::string_view(text)) {}
  // NOLINTEND(*-explicit-*)

  Path parent_path() const { return path::parent_path(); }
  template <class Name>
  Path operator/(const Name& name) const {
    return path(*this) /= static_cast<const path&>(Path(name));
  }
};

inline std::string text_of(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// "a/b.txt" with "-2" is "a/b-2.txt".
inline Path with_suffix(const Path& path, std::string_view suffix) {
  return path.parent_path() / concat(text_of(path.stem()), suffix, text_of(path.extension()));
}

/// The extension in lower case, without its dot.
inline std::string extension_of(const Path& path) {
  return path.has_extension() ? lower_case(text_of(path.extension()).substr(1)) : "";
}

/// A path for a message.
inline std::string display_name(const Path& path) { return printable(text_of(path)); }

}  // namespace wakka
