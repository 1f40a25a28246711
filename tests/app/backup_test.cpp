#include "store/backup.hpp"

#include "store/restore.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Backups : public AppDriver {
 protected:
  using Files = std::map<std::string, std::string>;

  static Files files_of(const Path& home) {
    Files files;
    std::error_code none;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home, none)) {
      if (entry.is_regular_file())
        files[text_of(entry.path().lexically_relative(home))] = read_file(entry.path(), replay_limit);
    }
    return files;
  }
  Files home() const { return files_of(folders().data.parent_path()); }

  void use_release_2s_home() {
    std::filesystem::copy(source_path("tests/release-2/home"), folders().data.parent_path(),
                          std::filesystem::copy_options::recursive);
    restart();
  }
  std::string restore_here(const std::string& bytes) { return restore(folders(), read_backup(bytes, "b.zip")); }
  static std::string backup_of(Files files) {
    files["wakka-backup.txt"] = "format: 1";
    return zip(files);
  }
  static std::string game_of(std::size_t ticks, Input then = Input::left) {
    std::vector<Input> inputs(50, Input::left);
    inputs.resize(ticks, then);
    return encode_replay({}, inputs);
  }

  Scratch elsewhere;
  Store other{{elsewhere / "config", elsewhere / "data"}, {}};
  std::string name = "2031-05-17-204512-e0000-00000abcdef-arcade.wakka";
};

TEST_F(Backups, EverythingCrossesToAnEmptyHomeAndTwiceIsTheSameAsOnce) {
  use_release_2s_home();
  const ArchivedFiles backup = read_backup(make_backup(store()), "");
  EXPECT_THAT(restore(other.folders, backup),
              HasSubstr("1 daily result, 21 games, 1 lesson result, 6 library files, 13 scores"));
  const Files once = files_of(elsewhere / "");
  EXPECT_EQ(once.size(), home().size());
  for (const auto& [place, bytes] : home()) {
    if (place.find("labels") == std::string::npos) {
      EXPECT_EQ(once.at(place), bytes) << place;
    }
  }
  EXPECT_EQ(other.library.unfinished_games().size(), 11U);
  EXPECT_THAT(restore(other.folders, backup), HasSubstr("here already"));
  EXPECT_EQ(files_of(elsewhere / ""), once);
  const Files own = home();
  restore(folders(), backup);
  EXPECT_EQ(home(), own);
}

TEST_F(Backups, NothingIsDeletedOrLowered) {
  const Score low{"arcade", "one-game", "", "LOW", 10};
  Score high = low;
  high.points = 900;
  other.scores.save(low, "short");
  other.progress.add_stars("pinky", 1);
  other.progress.add_stars("inky", 3);
  other.progress.add_daily("2031-05-17", 100, 0, "worse");
  save_file(other.folders.mazes() / "a.maze", "theirs");
  save_file(other.folders.settings(), "volume = 10\nspeed = 50\n");
  store().scores.save(high, "long");
  store().progress.add_stars("pinky", 3);
  store().progress.add_daily("2031-05-17", 4000, 2, "better");
  save_file(folders().mazes() / "a.maze", "mine");
  save_file(folders().settings(), "volume = 70 # Just right.\n");
  for (int time = 0; time < 2; ++time) restore_here(make_backup(other));
  EXPECT_THAT(store().scores.top("arcade"), ElementsAre(testing::Field(&Score::points, 900)));
  EXPECT_EQ(store().progress.stars(), (std::map<std::string, int>{{"inky", 3}, {"pinky", 3}}));
  EXPECT_EQ(store().progress.daily_results()["2031-05-17"].points, 4000);
  EXPECT_EQ(files_of(folders().mazes()), (Files{{"a.maze", "mine"}, {"a-2.maze", "theirs"}}));
  EXPECT_EQ(read_file(folders().settings()), "volume = 70 # Just right.\nspeed = 50\n");
  restore(other.folders, read_backup(make_backup(store()), ""));
  EXPECT_EQ(other.scores.best("arcade").points, 900);
  EXPECT_EQ(read_file(other.folders.scores() / "arcade" / "one-game.wakka"), "long");
}

TEST_F(Backups, AGameIsNeitherSetBackNorBroughtBackFromTheDead) {
  save_file(folders().unfinished_games() / name, game_of(100));
  restore_here(backup_of({{"unfinished/" + name, game_of(60)}}));
  EXPECT_EQ(files_of(folders().unfinished_games()), (Files{{name, game_of(100)}}));
  restore_here(backup_of({{"recent/" + name, game_of(200)}}));
  restore_here(backup_of({{"unfinished/" + name, game_of(150)}}));
  EXPECT_THAT(files_of(folders().unfinished_games()), IsEmpty());
  EXPECT_EQ(files_of(folders().finished_games()), (Files{{name, game_of(200)}}));
  store().library.keep(store().library.stored(Shelf::replays, folders().finished_games() / name));
  restore_here(backup_of({{"unfinished/" + name, game_of(150)}}));
  EXPECT_THAT(files_of(folders().unfinished_games()), IsEmpty());
  for (int time = 0; time < 2; ++time) restore_here(backup_of({{"unfinished/" + name, game_of(90, Input::up)}}));
  EXPECT_EQ(store().library.unfinished_games("arcade").size(), 1U) << "it went another way there";
  EXPECT_EQ(files_of(folders().replays()).size(), 1U);
}

TEST_F(Backups, WhatIsDamagedOversizedOrForeignIsRefusedWithNothingChanged) {
  const std::string good = backup_of({{"mazes/a.maze", "#"}});
  std::vector<std::pair<std::string, std::string>> refused{
      {"not a zip", "hello"},
      {"cut short", good.substr(0, good.size() - 30)},
      {"not a backup", zip({{"mazes/a.maze", "#"}})},
      {"newer Wakka", zip({{"wakka-backup.txt", "format: 2"}})},
      {"larger than the limit of 16 MiB",
       backup_of({{"mazes/a.maze", "#"}, {"recent/z", std::string(replay_limit.bytes() + 1, ' ')}})}};
  for (const char* place : {"../z", "/z", "mazes/../../z", R"(mazes\..\..\z)"})
    refused.emplace_back("leads outside", backup_of({{"mazes/a.maze", "#"}, {place, "x"}}));
  for (const char* place : {"z.exe", "C:/z", "mazes/deep/z", "scores//z"})
    refused.emplace_back("nothing that Wakka keeps", backup_of({{"mazes/a.maze", "#"}, {place, "x"}}));
  for (const auto& [cause, bytes] : refused) {
    app().navigator().open(route::Home{});
    app().open("b.zip", bytes);
    EXPECT_THAT(page().notes, ElementsAre(testing::AllOf(HasSubstr(cause), HasSubstr("Nothing was changed"))));
  }
  EXPECT_THAT(home(), IsEmpty());
}

TEST_F(Backups, NoChangeOfOneByteGetsAChangedFileIn) {
  const std::string maze = read_file(source_path("tests/samples/maze-v1.maze"));
  const std::string good = backup_of({{"mazes/a.maze", maze}});
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::string bytes = good;
    bytes[at] = static_cast<char>(bytes[at] ^ 4);
    try {
      for (const auto& [place, content] : read_backup(bytes, "")) EXPECT_EQ(content, maze) << at;
    } catch (const Error&) {
      continue;
    }
  }
}

TEST_F(Backups, ALabelCannotSteerALaterSaveAndANameIsMadeFitForWindows) {
  restore_here(backup_of({{"mazes/con.maze", "#"},
                          {"mazes/a:b.maze", "##"},
                          {"labels/mazes/a:b.maze.label", "format: 1\nname: Mine\noriginal: /elsewhere"}}));
  EXPECT_EQ(files_of(folders().mazes()), (Files{{"_con.maze", "#"}, {"a_b.maze", "##"}}));
  EXPECT_EQ(read_label(folders(), folders().mazes() / "a_b.maze"), Label{.name = "Mine"});
}

TEST_F(Backups, OneThatADesktopUnpackedAndPackedAgainIsAsGood) {
  restore_here(zip({{"My backup/wakka-backup.txt",
                     "\xEF\xBB\xBF"
                     "Format: 1\r\n"},
                    {"My backup/mazes/", ""},
                    {"My backup/mazes/a.maze", "#"},
                    {"My backup/.DS_Store", "x"},
                    {"__MACOSX/My backup/._mazes", "x"}}));
  EXPECT_EQ(files_of(folders().mazes()), (Files{{"a.maze", "#"}}));
}

TEST_F(Backups, TheSettingsScreenMakesOneAndFindsItAgain) {
  play({.lives = 1});
  wait_ms(20'000, 20);
  screens().open(route::Settings{});
  choose("Volume", "left");
  choose("Back up");
  restart();
  std::filesystem::remove_all(folders().data);
  std::filesystem::remove_all(folders().config);
  restart();
  screens().open(route::Settings{});
  choose("Restore");
  type("enter");
  EXPECT_THAT(page().notes, ElementsAre("Restored 1 game, 1 score, 1 setting."));
  EXPECT_EQ(context().settings()[Setting::volume], 60);
  EXPECT_EQ(store().scores.best("arcade").points, 70);
}

TEST_F(Backups, OneOfFormat1Reads) {
  restore_here(read_file(source_path("tests/samples/backup-v1.zip")));
  const std::vector<Entry> games = store().library.unfinished_games();
  ASSERT_EQ(games.size(), 1U);
  EXPECT_TRUE(continue_game(store(), games.front().file).plan.is<mode::Race>());
  EXPECT_EQ(store().scores.top("arcade").size(), 2U);
}

}  // namespace wakka
