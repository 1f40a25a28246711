#pragma once

#include <map>
#include <string>

#include "core/path.hpp"

namespace wakka {

/// A small file of `key: value` lines, of which `format` gives its version.
class Record {
 public:
  explicit Record(std::string_view bytes);

  /// Empty if it has no such line.
  std::string_view operator[](const std::string& key) const;
  bool is_newer_than(int version) const { return parse_number((*this)["format"]) > version; }

 private:
  std::map<std::string, std::string> values_;
};

/// Nothing if there is no such file, or if it cannot be read.
std::string text_in(const Path& file);

}  // namespace wakka
