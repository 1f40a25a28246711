#include "store/record.hpp"

#include "core/error.hpp"
#include "platform/files.hpp"

namespace wakka {

Record::Record(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  for (const Line& line : lines_of(text)) {
    if (const auto field = parse_field(line.text)) values_[field->key] = field->value;
  }
}

std::string text_in(const Path& file) {
  try {
    return file_exists(file) ? decode_text(read_file(file)) : "";
  } catch (const Error&) {
    return "";
  }
}

std::string_view Record::operator[](const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::string_view() : found->second;
}

}  // namespace wakka
