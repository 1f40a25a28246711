#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

/// A `data` element of an XML document, and what stands around it.
struct XmlData {
  std::map<std::string, std::string> attributes;
  std::map<std::string, std::string> parents_attributes;
  std::string text;
  bool has_elements = false;
};

/// Those inside `layer` elements, in the document's order. Throws an `Error` if the text is not well-formed XML.
std::vector<XmlData> layer_data_in(std::string_view xml);

}  // namespace wakka
