#include <rapidcheck.h>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "core/wrapping.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<std::string> wrap_words(std::string_view text, int width) {
  return wrap_text(text, [width](const std::string& line) { return std::ssize(code_points(line)) <= width; });
}

}  // namespace

TEST(Wrapping, ChineseBreaksBetweenCharactersButNotBeforeAStopOrWithinAName) {
  EXPECT_THAT(wrap_words("吃光豆子，躲开“幽灵”。", 4), ElementsAre("吃光豆", "子，躲开", "“幽", "灵”。"));
  EXPECT_THAT(wrap_words("小心Blinky和 Inky", 7), ElementsAre("小心", "Blinky和", "Inky"));
}

TEST(Text, DecodesHoweverItWasSaved) {
  for (const std::string& saved : as_people_save_it("one\ntwo\n")) {
    const std::string text = decode_text(saved);
    const std::vector<Line> lines = lines_of(text);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].text, "one");
    EXPECT_EQ(lines[1].text, "two");
    EXPECT_EQ(lines[1].number, lines[0].number + 1);
  }
}

TEST(Text, DecodesAlikeInPiecesOfAnySize) {
  const std::string text = "Château 迷宫 😀\nthe end\n";
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string_view(u"Château 迷宫 😀\r\nthe end\r")) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
    big += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
  }
  for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    for (std::size_t piece = 1; piece <= saved.size(); ++piece) {
      TextDecoder decoder;
      std::string decoded;
      for (std::size_t at = 0; at < saved.size(); at += piece) decoded += decoder.feed(saved.substr(at, piece));
      ASSERT_EQ(decoded + decoder.finish(), text) << "in pieces of " << piece;
    }
  }
}

TEST(Text, AnyBytesDecodeAlikeWhereverTheyAreCut) {
  EXPECT_TRUE(rc::check([] {
    const auto awkward = rc::gen::elementOf(std::string("a\r\n\0\x1A\xEF\xBB\xBF\xC2\xA0\xFF\xFE\xD8\xDC", 14));
    const std::string bytes = *rc::gen::container<std::string>(awkward);
    const std::size_t cut = *rc::gen::inRange<std::size_t>(0, bytes.size() + 1);
    TextDecoder decoder;
    const std::string first = decoder.feed(bytes.substr(0, cut));
    RC_ASSERT(first + decoder.finish(bytes.substr(cut)) == decode_text(bytes));
  }));
}

TEST(Text, IsNeverCutWithinACharacter) {
  const std::string forty = join(std::vector<std::string>(40, "迷"), "");
  EXPECT_EQ(quote(forty), "'" + forty + "'");
  EXPECT_EQ(quote(forty + "宫"), "'" + forty + "...'");
  EXPECT_EQ(quote("volume\u00a0"), "'volume\u00a0' (with a no-break space)");
  EXPECT_THAT(wrap_words("é ü 迷宫迷宫", 3), ElementsAre("é ü", "迷宫迷", "宫"));
}

TEST(Text, PrintableKeepsLettersAndDisarmsControls) {
  EXPECT_EQ(printable("Café \x1B[2J\x07\xC2\x9B\xFF"), "Café ?[2J???");
  EXPECT_TRUE(rc::check([](const std::string& text) {
    for (const char32_t code : code_points(printable(text)))
      RC_ASSERT(code >= 0x20U && (code < 0x7FU || code >= 0xA0U));
  }));
}

TEST(Text, AFileNameCannotLeaveItsFolder) {
  EXPECT_EQ(file_name_from("../../My Maze!"), "my-maze");
  EXPECT_EQ(file_name_from("/"), "untitled");
}

TEST(Text, FormatsNumbersAndTimes) {
  EXPECT_EQ(grouped(3'333'360), "3,333,360");
  EXPECT_EQ(grouped(-100), "-100");
  EXPECT_EQ(clock_time(65), "1:05");
  EXPECT_EQ(clock_time(12'529), "3:28:49");
  EXPECT_THAT(wrap_words("a bb ccccccc", 4), ElementsAre("a bb", "cccc", "ccc"));
}

TEST(FileNames, AreNeverThoseOfWindowsDevices) {
  for (const std::string_view name : {"CON", "Aux", "nul!", "COM1", "lpt9"})
    EXPECT_EQ(file_name_from(name), lower_case(name.substr(0, name.find('!'))) + "-1");
  EXPECT_EQ(file_name_from("Comb"), "comb");
}

}  // namespace wakka
