#include "core/colour.hpp"

#include "core/text.hpp"

namespace wakka {

std::optional<Colour> parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const auto value = parse_number<std::uint32_t>(text, 16);
  if (text.size() != 6 || !value) return std::nullopt;
  return rgb(*value);
}

std::string to_text(Colour colour) {
  return concat('#', hexadecimal(colour.red, 2), hexadecimal(colour.green, 2), hexadecimal(colour.blue, 2));
}

}  // namespace wakka
