// In a browser the page's script does it; see zip.js.

#include "store/archive.hpp"

#include <emscripten/val.h>

namespace wakka {

std::string zip(const ArchivedFiles& files) {
  emscripten::val all = emscripten::val::array();
  for (const auto& [name, bytes] : files) {
    const auto view = emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data()));
    all.call<void>("push", emscripten::val::array(std::vector{emscripten::val(name),
                                                              emscripten::val(view).call<emscripten::val>("slice")}));
  }
  return emscripten::val::module_property("zip").call<std::string>("pack", all);
}

std::optional<ArchivedFiles> unzip(std::string_view bytes, const std::function<void(std::uint64_t size)>& admit) {
  using emscripten::val;
  const val script = val::module_property("zip");
  const val view(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
  const val packed = view.call<val>("slice");
  for (const double size : emscripten::vecFromJSArray<double>(script.call<val>("sizes", packed)))
    admit(static_cast<std::uint64_t>(size));
  const val all = script.call<val>("unpack", packed);
  if (all.isNull()) return std::nullopt;
  ArchivedFiles files;
  for (const val& entry : emscripten::vecFromJSArray<val>(all)) {
    if (!files.emplace(entry[0].as<std::string>(), entry[1].as<std::string>()).second) return std::nullopt;
  }
  return files;
}

}  // namespace wakka
