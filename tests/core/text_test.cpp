#include "core/encoding.hpp"
#include "support/support.hpp"

namespace wakka {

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
  EXPECT_EQ(with_commas(3'333'360), "3,333,360");
  EXPECT_EQ(with_commas(-100), "-100");
  EXPECT_EQ(clock_time(65), "1:05");
  EXPECT_EQ(clock_time(12'529), "3:28:49");
  EXPECT_THAT(wrap_words("a bb ccccccc", 4), ElementsAre("a bb", "cccc", "ccc"));
}

}  // namespace wakka
