#include "tiled/decompress.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace wakka {

std::optional<std::string> decompress(std::string_view bytes, const std::string& method, std::size_t size) {
  std::string plain(size, '\0');
  if (method == "zstd")
    return ZSTD_decompress(plain.data(), size, bytes.data(), bytes.size()) == size ? std::optional(plain)
                                                                                   : std::nullopt;
  constexpr int either_header = MAX_WBITS + 32;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size()),
                  .next_out = reinterpret_cast<Bytef*>(plain.data()),
                  .avail_out = static_cast<uInt>(size)};
  const bool is_whole = inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return is_whole && stream.avail_out == 0 ? std::optional(plain) : std::nullopt;
}

}  // namespace wakka
