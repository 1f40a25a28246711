#pragma once

// File names as text. Nothing here touches a disk.

#include <filesystem>
#include <string>

#include "core/encoding.hpp"
#include "core/text.hpp"

namespace wakka {

using Path = std::filesystem::path;

/// The extension in lower case, without its dot.
inline std::string extension_of(const Path& path) {
  return path.has_extension() ? lower_case(path.extension().string().substr(1)) : "";
}

/// A path for a message.
inline std::string display_name(const Path& path) { return printable(path.string()); }

}  // namespace wakka
