#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wakka {

/// Turns a text file into UTF-8 with "\n" line ends. It is UTF-16 if a byte order mark says so. Otherwise its bytes
/// pass as they are, so a comment in an older encoding does no harm. Every reader of text uses this.
class TextDecoder {
 public:
  /// The text so far, but for the few bytes whose meaning depends on what follows.
  std::string feed(std::string_view bytes) { return decode(bytes, false); }
  /// The rest of the text, given the file's last bytes.
  std::string finish(std::string_view bytes = {}) { return decode(bytes, true); }

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, unknown };

  std::string decode(std::string_view bytes, bool last);
  void take_the_mark();
  std::string take_utf16(bool last);

  Encoding encoding_ = Encoding::unknown;
  std::string waiting_;
  bool after_return_ = false;
};

inline std::string decode_text(std::string_view bytes) { return TextDecoder().finish(bytes); }

}  // namespace wakka
