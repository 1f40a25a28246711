#include "tiled/tile_data.hpp"

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "tiled/decompress.hpp"

namespace wakka {
namespace {

std::string from_base64(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  unsigned count = 0;
  for (const char character : join(words_of(text.substr(0, text.find('='))), "")) {
    const std::size_t digit = digits.find(character);
    if (digit == std::string_view::npos) throw Error(tr("a layer's base64 has {0} in it", quote({&character, 1})));
    bits = bits << 6U | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count - 8));
    count %= 8;
  }
  return bytes;
}

}  // namespace

std::vector<std::uint32_t> decode_tiles(std::string_view text, const std::string& encoding,
                                        const std::string& compression, std::size_t count) {
  std::vector<std::uint32_t> tiles;
  if (encoding == "csv") {
    for (const std::string_view word : split(text, ',')) {
      const auto tile = parse_number<std::uint32_t>(trim(word));
      if (!tile) throw Error(tr("{0} is not the number of a tile", quote(trim(word))));
      tiles.push_back(*tile);
    }
    return tiles;
  }
  if (encoding != "base64") throw Error(tr("{0} is no encoding of Tiled's", quote(encoding)));
  if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
    throw Error(tr("{0} is no compression of Tiled's", quote(compression)));
  const std::optional<std::string> bytes =
      compression.empty() ? from_base64(text) : decompress(from_base64(text), compression, 4 * count);
  if (!bytes) throw Error(tr("a layer's {0} data is damaged, or not of the map's size", compression));
  tiles.resize(bytes->size() / 4);
  for (std::size_t at = 0; at < 4 * tiles.size(); ++at)
    tiles[at / 4] |= std::uint32_t{static_cast<unsigned char>((*bytes)[at])} << (8 * (at % 4));
  return tiles;
}

}  // namespace wakka
