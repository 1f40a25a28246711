// XML in a browser, by its own parser.

#include "tiled/xml.hpp"

#include <emscripten/val.h>

#include "core/error.hpp"
#include "core/message.hpp"

namespace wakka {
namespace {

using emscripten::val;

XmlElement element_of(const val& node, int depth) {
  XmlElement element{.name = node["tagName"].as<std::string>()};
  for (const val& attribute : emscripten::vecFromJSArray<val>(node["attributes"]))
    element.attributes[attribute["name"].as<std::string>()] = attribute["value"].as<std::string>();
  for (val child = node["firstElementChild"]; !child.isNull() && depth < deepest_xml_element;
       child = child["nextElementSibling"])
    element.children.push_back(element_of(child, depth + 1));
  if (element.children.empty()) element.text = node["textContent"].as<std::string>();
  return element;
}

}  // namespace

XmlElement parse_xml(std::string_view xml) {
  const val document =
      val::global("DOMParser").new_().call<val>("parseFromString", std::string(trim(xml)), val("text/xml"));
  if (!document.call<val>("querySelector", val("parsererror")).isNull()) throw Error(tr("its XML is damaged"));
  return element_of(document["documentElement"], 0);
}

}  // namespace wakka
