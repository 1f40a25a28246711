#include "platform/folders.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Files, AreReplacedWholeAndRefusedPastTheLimit) {
  const Scratch scratch;
  write_file(scratch / "a", "old");
  write_file(scratch / "a", std::string(text_limit.bytes(), 'x'));
  EXPECT_EQ(read_file(scratch / "a").size(), text_limit.bytes());
  append_to_file(scratch / "a", "x");
  EXPECT_THAT(error_of([&] { read_file(scratch / "a"); }), HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(error_of([&] { write_file(scratch / "no/b", ""); }), HasSubstr("no/b: cannot write: No such file"));
}

TEST(Files, HaveTheNameThatTheirUtf8Spells) {
  const Scratch scratch;
  write_file((scratch / "a").parent_path() / std::string("迷 é.maze"), "");
  EXPECT_TRUE(files_in(scratch / "").at(0).filename() == std::filesystem::path(U"迷 é.maze"));
  EXPECT_THAT(display_name(unused_path(scratch / "迷 é.maze")), testing::EndsWith("迷 é-2.maze"));
}

TEST(Files, AnAbsolutePathStaysAsItIs) {
#ifdef _WIN32
  const std::array names{R"(\\server\share\a.maze)", R"(C:\a\b.maze)"};
#else
  const std::array names{"/a/b.maze"};
#endif
  for (const char* name : names) {
    EXPECT_TRUE(is_absolute(name));
    EXPECT_EQ(text_of(absolute_path(name)), name);
  }
  EXPECT_FALSE(is_absolute("b.maze"));
  EXPECT_TRUE(absolute_path("b.maze") == std::filesystem::current_path() / "b.maze");
}

TEST(Files, AWriteProtectedOneIsNeverReplaced) {
  const Scratch scratch;
  write_file(scratch / "a", "old");
  std::filesystem::permissions(scratch / "a", std::filesystem::perms::owner_read);
  EXPECT_THAT(error_of([&] { write_file(scratch / "a", "new"); }),
              HasSubstr("a: cannot write: the file is write-protected"));
  EXPECT_EQ(read_file(scratch / "a"), "old");
}

#ifndef _WIN32  // MinGW's library cannot make a symbolic link.
TEST(Files, ALinkStaysALinkEvenIfItLeadsNowhereYet) {
  const Scratch scratch;
  std::filesystem::create_symlink("a", scratch / "link");
  for (const char* text : {"first", "second"}) {
    write_file(scratch / "link", text);
    EXPECT_EQ(read_file(scratch / "a"), text);
  }
  EXPECT_TRUE(std::filesystem::is_symlink(scratch / "link"));
}
#endif

TEST(Files, EachOldOneThatIsKeptGetsANameOfItsOwn) {
  const Scratch scratch;
  write_file(scratch / "a.txt", "first");
  for (const char* text : {"second", "third"}) {
    FileWriter file(scratch / "a.txt");
    file.write(text);
    file.commit_and_keep_old();
  }
  EXPECT_EQ(read_file(scratch / "a-old.txt"), "first");
  EXPECT_EQ(read_file(scratch / "a-old-2.txt"), "second");
  EXPECT_EQ(read_file(scratch / "a.txt"), "third");
}

TEST(Files, OneThatIsNotCommittedLeavesNothingBehind) {
  const Scratch scratch;
  FileWriter(scratch / "a").write("half");
  EXPECT_TRUE(std::filesystem::is_empty(scratch / ""));
}

}  // namespace wakka
