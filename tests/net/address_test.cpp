#include "net/protocol/address.hpp"

#include <set>

#include "support/support.hpp"

namespace wakka::net {

TEST(Addresses, AServerIsReadAsPeopleTypeIt) {
  for (const auto& [typed, meant] : {std::pair{"http://192.168.1.5:1980/", "http://192.168.1.5:1980"},
                                     {" HTTPS://Example.ORG/Wakka/index.html?x#y\r\n", "https://example.org/Wakka"},
                                     {"192.168.1.5", "http://192.168.1.5:1980"},
                                     {"localhost", "http://localhost:1980"},
                                     {"attic.local", "http://attic.local:1980"},
                                     {"example.org", "https://example.org"},
                                     {"example.org:81", "http://example.org:81"},
                                     {"http://example.org:80", "http://example.org"},
                                     {"http://[::1]:5", "http://[::1]:5"}})
    EXPECT_EQ(parse_server(typed).text(), meant);
  for (const char* wrong :
       {"", "http://", "ftp://a", "a:0", "a:65536", "a:b", "me@a", "a b", "a/b\r\nHost: c", "[::1", "[::1]5"})
    EXPECT_THROW(parse_server(wrong), UsageError) << wrong;
}

TEST(Addresses, ARoomIsReadFromItsLinkItsFragmentOrItsCode) {
  const RoomAddress room{parse_server("https://example.org/wakka"), "ABCDEFGH23"};
  const ServerAddress other = parse_server("localhost");
  for (const std::string& text :
       {room.link(), '<' + room.link() + ">.\r\n", room.fragment(other), "file:///page.html#" + room.fragment({}),
        std::string("https://EXAMPLE.org/wakka/index.html#Room=abcde-fgh23")})
    EXPECT_EQ(parse_room(text, other), room) << text;
  for (const std::string& text : {grouped_code(room.code), std::string("abcde fgh23\n"), room.fragment(room.server)})
    EXPECT_EQ(parse_room(text, room.server), room) << text;
  for (const char* wrong : {"", "ABCDEFGH2", "ABCDEFGH20", "https://example.org/", "https://example.org/#room=ABC"})
    EXPECT_THROW(parse_room(wrong, other), UsageError) << wrong;
  EXPECT_THROW(parse_room(room.code, std::nullopt), UsageError);
}

TEST(Addresses, NewCodesDifferAndUseEveryLetterInEveryPlace) {
  std::set<std::string> codes;
  std::set<std::pair<std::size_t, char>> letters;
  for (int count = 0; count < 2000; ++count) {
    const std::string code = *codes.insert(new_room_code()).first;
    ASSERT_TRUE(is_room_code(code));
    for (std::size_t place = 0; place < code.size(); ++place) letters.emplace(place, code[place]);
  }
  EXPECT_EQ(codes.size(), 2000U);
  EXPECT_EQ(letters.size(), 300U);
}

}  // namespace wakka::net
