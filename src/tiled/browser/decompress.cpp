// In a browser the page's script does it.

#include "tiled/decompress.hpp"

#include <emscripten/val.h>

namespace wakka {

std::optional<std::string> decompress(std::string_view bytes, const std::string& method, std::size_t size) {
  const auto view = emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data()));
  const emscripten::val plain = emscripten::val::module_property("decompress")(emscripten::val(view), method, size);
  return plain.isNull() ? std::nullopt : std::optional(plain.as<std::string>());
}

}  // namespace wakka
