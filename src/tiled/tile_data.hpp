#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// The tiles of a layer that is stored as text, in CSV or base64. A compressed one must have `count` of them. Throws an
/// `Error` if it is damaged.
std::vector<std::uint32_t> decode_tiles(std::string_view text, const std::string& encoding,
                                        const std::string& compression, std::size_t count);

}  // namespace wakka
