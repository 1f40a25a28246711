#include "core/user_text.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Unicode, WhatIsMalformedCostsOnlyItself) {
  EXPECT_EQ(decode_text("caf\xE9\n"), "caf\xE9\n");
  EXPECT_EQ(decode_text(std::string_view("a\0b\0", 4)), std::string_view("a\0b\0", 4)) << "UTF-16 needs its mark";
  EXPECT_EQ(to_utf8(std::u16string{u'a', 0xD800, u'b', 0xDC00, 0xD800}), "a\uFFFDb\uFFFD\uFFFD");
  EXPECT_EQ(code_points("a\xE9\xC3\xA9\xE8\xBF"), U"a\uFFFD\u00E9\uFFFD\uFFFD");
  EXPECT_EQ(code_points(std::string(200, 'x')).size(), 200U);
}

TEST(Unicode, GoesToCodePointsAndBackFromEitherEncoding) {
  EXPECT_EQ(code_points("é迷😀"), U"é迷😀");
  EXPECT_EQ(to_utf8(U"é迷😀"), "é迷😀");
  EXPECT_EQ(to_utf8(u"é迷😀"), "é迷😀");
}

}  // namespace wakka
