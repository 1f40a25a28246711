// XML in a browser, by its own parser.

#include "tiled/xml.hpp"

#include <emscripten/val.h>

#include "core/error.hpp"

namespace wakka {
namespace {

using emscripten::val;

std::map<std::string, std::string> attributes_of(const val& element) {
  std::map<std::string, std::string> all;
  for (const val& attribute : emscripten::vecFromJSArray<val>(element["attributes"]))
    all[attribute["name"].as<std::string>()] = attribute["value"].as<std::string>();
  return all;
}

}  // namespace

std::vector<XmlData> layer_data_in(std::string_view xml) {
  const val document =
      val::global("DOMParser").new_().call<val>("parseFromString", std::string(trim(xml)), val("text/xml"));
  const auto select = [&](const char* selector) {
    return emscripten::vecFromJSArray<val>(document.call<val>("querySelectorAll", val(selector)));
  };
  if (!select("parsererror").empty()) throw Error("its XML is damaged");
  std::vector<XmlData> found;
  for (const val& data : select("layer > data")) {
    found.push_back({attributes_of(data), attributes_of(data["parentElement"]), data["textContent"].as<std::string>(),
                     data["childElementCount"].as<int>() > 0});
  }
  return found;
}

}  // namespace wakka
