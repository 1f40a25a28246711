#include "tiled/xml.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "core/error.hpp"

namespace wakka {
namespace {

std::map<std::string, std::string> attributes_of(pugi::xml_node node) {
  std::map<std::string, std::string> all;
  for (const pugi::xml_attribute attribute : node.attributes()) all[attribute.name()] = attribute.value();
  return all;
}

}  // namespace

std::vector<XmlData> layer_data_in(std::string_view xml) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
      !result) {
    throw Error("its XML is damaged on line ",
                1 + std::ranges::count(xml.substr(0, static_cast<std::size_t>(result.offset)), '\n'), ": ",
                lower_case(result.description()));
  }
  std::vector<XmlData> found;
  for (const pugi::xpath_node& each : document.select_nodes("//layer/data")) {
    const pugi::xml_node data = each.node();
    found.push_back(
        {attributes_of(data), attributes_of(data.parent()), data.child_value(), !data.select_node("*").node().empty()});
  }
  return found;
}

}  // namespace wakka
