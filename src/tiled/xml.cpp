#include "tiled/xml.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "core/error.hpp"
#include "core/message.hpp"

namespace wakka {
namespace {

XmlElement element_of(pugi::xml_node node, int depth) {
  XmlElement element{.name = node.name(), .text = node.child_value()};
  for (const pugi::xml_attribute attribute : node.attributes())
    element.attributes[attribute.name()] = attribute.value();
  for (const pugi::xml_node child : node.children()) {
    if (child.type() == pugi::node_element && depth < deepest_xml_element)
      element.children.push_back(element_of(child, depth + 1));
  }
  return element;
}

}  // namespace

XmlElement parse_xml(std::string_view xml) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
      !result) {
    throw Error(tr("its XML is damaged on line {0}: {1}",
                   1 + std::ranges::count(xml.substr(0, static_cast<std::size_t>(result.offset)), '\n'),
                   lower_case(result.description())));
  }
  return element_of(document.document_element(), 0);
}

}  // namespace wakka
