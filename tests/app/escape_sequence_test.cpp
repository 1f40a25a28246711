#include "ui/input/escape_sequence.hpp"

#include "support/support.hpp"

namespace wakka {
namespace {

/// What the bytes after an Escape mean, and then what is left of them.
std::string meaning_of(std::string_view bytes) {
  std::size_t taken = 1;
  const EscapeSequence found = read_escape_sequence(
      bytes.front(), [&] { return taken < bytes.size() ? std::optional(bytes[taken++]) : std::nullopt; });
  constexpr std::array kinds{"unknown", "key ", "paste", "press", "second press", "drag", "release"};
  const bool has_a_place = found.kind >= EscapeSequence::Kind::press;
  return concat(kinds[static_cast<std::size_t>(found.kind)], found.key,
                has_a_place ? concat(' ', found.column, ',', found.line) : "", '|', bytes.substr(taken));
}

}  // namespace

TEST(EscapeSequences, NameKeysAndMouseReportsInEachOfTheirForms) {
  for (const auto& [bytes, meaning] : {std::pair{"Oqx", "key 1|x"},
                                       {"OM", "key enter|"},
                                       {"Ok", "key +|"},
                                       {"[Dq", "key left|q"},
                                       {"OD", "key left|"},
                                       {"[4~", "key end|"},
                                       {"[200~text", "paste|text"},
                                       {"[<0;120;7Mq", "press 119,6|q"},
                                       {"[<2;1;1M", "second press 0,0|"},
                                       {"[<32;3;4M", "drag 2,3|"},
                                       {"[<0;3;4m", "release 2,3|"},
                                       {"[<65;3;4M", "key wheel-down|"},
                                       {"[M \xA1\"q", "press 128,1|q"},
                                       {"[M#!!", "release 0,0|"}}) {
    EXPECT_EQ(meaning_of(bytes), meaning);
  }
}

TEST(EscapeSequences, ThatAreUnknownAreTakenWholeAndNoFurther) {
  for (const std::string_view bytes : {"q", "[I", "[1;5q", "[?62;4c", "[113;5u", "O2q", "[[A", "[<1;1;1M", "[<0;0;0M",
                                       "[<0;99999999999;1M", "[<0;1M", "]11;rgb:q\a", "P>|quit\x1B\\"}) {
    EXPECT_EQ(meaning_of(concat(bytes, 'z')), "unknown|z") << bytes;
  }
  EXPECT_EQ(meaning_of(concat('[', std::string(500, '1'), "Az")), "unknown|z");
  EXPECT_EQ(meaning_of("[1;"), "unknown|");
}

}  // namespace wakka
