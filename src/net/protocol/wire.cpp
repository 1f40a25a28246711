#include "net/protocol/wire.hpp"

#include "core/user_text.hpp"

namespace wakka::net {

void WireReader::name(std::string& value, std::size_t longest) {
  text(value, 4 * longest);
  value = trim(first_characters(printable(value), longest));
}

std::uint64_t WireReader::up_to(std::uint64_t most) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(take(1).front());
    value |= (byte & 0x7FU) << shift;
    if (value > most) break;
    if (byte < 0x80) return value;
  }
  throw BadMessage("a number is past its limit");
}

std::string_view WireReader::take(std::size_t count) {
  if (count > rest_.size()) throw BadMessage("a message is cut short");
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

}  // namespace wakka::net
