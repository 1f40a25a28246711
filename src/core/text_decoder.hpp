#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wakka {

/// Turns a text file into UTF-8 with "\n" line ends, whether it was saved with a byte order mark, as UTF-16, or with
/// CRLF or CR. No-break spaces, which word processors and web pages leave behind, become spaces. Other bytes pass as
/// they are, so a comment in an older encoding does no harm. Every reader of text uses this.
class TextDecoder {
 public:
  /// The text so far, but for the few bytes whose meaning depends on what follows.
  std::string feed(std::string_view bytes) { return decode(bytes, false); }
  /// The rest of the text, given the file's last bytes.
  std::string finish(std::string_view bytes = {}) { return decode(bytes, true); }

 private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

  static Encoding encoding_of(std::string_view beginning);
  std::string decode(std::string_view bytes, bool last);
  void convert_utf16(bool last);
  std::string tidy(bool last);

  Encoding encoding_ = Encoding::unknown;
  std::string unconverted_;
  std::string untidied_;
};

inline std::string decode_text(std::string_view bytes) { return TextDecoder().finish(bytes); }

}  // namespace wakka
