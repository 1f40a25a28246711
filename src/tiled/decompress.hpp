#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wakka {

/// `method` is "zlib", "gzip" or "zstd". Returns nothing unless the bytes are sound and give exactly `size`.
std::optional<std::string> decompress(std::string_view bytes, const std::string& method, std::size_t size);

}  // namespace wakka
