#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {

struct XmlElement {
  std::string name;
  std::map<std::string, std::string> attributes;
  std::string text;  ///< Of one without children.
  std::vector<XmlElement> children;
};

/// Elements further down are left out.
inline constexpr int deepest_xml_element = 32;

/// A document's root. Throws an `Error` if the text is not well-formed XML.
XmlElement parse_xml(std::string_view xml);

}  // namespace wakka
