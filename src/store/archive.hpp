#pragma once

// Zip files, by libzip or in a browser by the page's script.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace wakka {

/// Bytes by name, with `/` between folders.
using ArchivedFiles = std::map<std::string, std::string>;

inline bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

std::string zip(const ArchivedFiles& files);

/// `admit` gets the size of each file before any is unpacked, and may throw. Returns nothing if it is damaged.
std::optional<ArchivedFiles> unzip(std::string_view bytes, const std::function<void(std::uint64_t size)>& admit);

}  // namespace wakka
