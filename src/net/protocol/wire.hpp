#pragma once

// Messages as bytes. A number takes seven bits a byte, the lowest first. Text and lists begin with their length.
// A message lists its members once, in `fields`, with the most that each may be.

#include <limits>
#include <vector>

#include "core/fields.hpp"
#include "core/time.hpp"

namespace wakka::net {

/// Bytes that are no message.
class BadMessage : public Error {
 public:
  using Error::Error;
};

class WireWriter {
 public:
  template <class Number>
  void number(Number value, Number /*most*/ = {}) {
    auto rest = static_cast<std::uint64_t>(value);
    for (; rest >= 0x80; rest >>= 7U) bytes += static_cast<char>(rest | 0x80U);
    bytes += static_cast<char>(rest);
  }
  void time(Micros value) { number(value.count()); }
  void text(const std::string& value, std::size_t /*longest*/) {
    number(value.size());
    bytes += value;
  }
  void name(const std::string& value, std::size_t longest) { text(value, longest); }
  template <class Item>
  void list(std::vector<Item>& items, std::size_t /*most*/) {
    number(items.size());
    for (Item& item : items) item.fields(*this);
  }

  std::string bytes;
};

/// Throws `BadMessage` for whatever is cut short or past its limit.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes) : rest_(bytes) {}

  bool at_end() const { return rest_.empty(); }

  template <class Number>
  void number(Number& value, Number most = std::numeric_limits<Number>::max()) {
    value = static_cast<Number>(up_to(static_cast<std::uint64_t>(most)));
  }
  /// Times are small enough that no sum of a few overflows.
  void time(Micros& value) { value = Micros(static_cast<std::int64_t>(up_to(1ULL << 53U))); }
  void text(std::string& value, std::size_t longest) { value = take(static_cast<std::size_t>(up_to(longest))); }
  /// Text that will be shown. It is made printable, and `longest` is in characters.
  void name(std::string& value, std::size_t longest);
  template <class Item>
  void list(std::vector<Item>& items, std::size_t most) {
    for (std::uint64_t count = up_to(most); count > 0; --count) items.emplace_back().fields(*this);
  }

 private:
  std::uint64_t up_to(std::uint64_t most);
  std::string_view take(std::size_t count);

  std::string_view rest_;
};

}  // namespace wakka::net
