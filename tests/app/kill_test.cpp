#ifndef _WIN32  // It has no fork.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "maze/files/built_in.hpp"
#include "platform/system.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"

namespace wakka {

/// Two copies of the program save as fast as they can, and are killed at a random moment.
class TwoCopiesKilled : public AppDriver {
 protected:
  /// `save` gets ever higher numbers, and `check` the highest for which it had returned.
  void kill_while(const std::function<void(std::int64_t)>& save, const std::function<void(std::int64_t)>& check) {
    Random random(1);
    for (int round = 0; round < amount("WAKKA_KILLS", 50) / 2 && !HasFailure(); ++round) {
      std::array<int, 2> pipe_ends{};
      ASSERT_EQ(::pipe(pipe_ends.data()), 0);
      std::array<pid_t, 2> copies{};
      for (this_copy = 0; this_copy < copies.size(); ++this_copy) {
        copies[this_copy] = ::fork();
        if (copies[this_copy] != 0) continue;
        for (Report report{this_copy, 1'000'000LL * round + 1};; ++report.number) {
          save(report.number);
          if (::write(pipe_ends[1], &report, sizeof(report)) < 0) ::_exit(1);
        }
      }
      ::close(pipe_ends[1]);
      const auto hear_one = [&] {
        Report report{};
        if (::read(pipe_ends[0], &report, sizeof(report)) <= 0) return false;
        saved_by[report.copy] = report.number;
        return true;
      };
      ASSERT_TRUE(hear_one());
      std::this_thread::sleep_for(Micros{random.below(8000)});
      for (const pid_t copy : copies) ::kill(copy, SIGKILL);
      for (const pid_t copy : copies) ::waitpid(copy, nullptr, 0);
      while (hear_one()) continue;
      ::close(pipe_ends[0]);
      check(std::ranges::max(saved_by));
      EXPECT_THAT(warnings, IsEmpty());
    }
  }

  struct Report {
    std::size_t copy;
    std::int64_t number;
  };

  std::size_t this_copy = 0;
  std::array<std::int64_t, 2> saved_by{};
  std::vector<std::string> warnings;
  SaveQueue saves{[this](const Notice& notice) { warnings.push_back(notice.detail); }};
};

TEST_F(TwoCopiesKilled, LoseNoScoreOrSetting) {
  const auto save = [&](std::int64_t best) {
    ScoreBook(folders(), saves).save({"arcade", unique_stamp(), "", "AAA", best}, "replay");
    Settings changed;
    changed.keys[static_cast<Action>(this_copy)] = {concat(best)};  // Each copy has a setting of its own.
    save_settings(folders().settings(), {}, changed);
  };
  kill_while(save, [&](std::int64_t saved) {
    EXPECT_GE(ScoreBook(folders(), saves).top("arcade").at(0).points, saved);
    const Settings settings = load_settings(folders().settings(), warnings);
    for (std::size_t copy = 0; copy < saved_by.size(); ++copy)
      EXPECT_GE(parse_number<std::int64_t>(settings.keys[static_cast<Action>(copy)].at(0)).value_or(0), saved_by[copy]);
  });
}

TEST_F(TwoCopiesKilled, LoseNoStarOrDailyResult) {
  const auto save = [&](std::int64_t best) {
    Progress progress(folders(), saves);
    progress.add_stars(concat("lesson-", best / 1'000'000),
                       static_cast<int>(std::min<std::int64_t>(best % 1'000'000, 3)));
    progress.add_daily("2031-05-17", best, 1, concat("replay ", best));
  };
  kill_while(save, [&](std::int64_t saved) {
    const Progress progress(folders(), saves);
    EXPECT_GE(progress.stars().at(concat("lesson-", saved / 1'000'000)), std::min<std::int64_t>(saved % 1'000'000, 3));
    const DailyResult best = progress.daily_results().at("2031-05-17");
    EXPECT_GE(best.points, saved);
    EXPECT_EQ(progress.replay_of(best), concat("replay ", best.points));
  });
}

TEST_F(TwoCopiesKilled, DamageNothingInTheLibrary) {
  const Library library(folders());
  const Entry maze = library.keep(entry_for(built_in_maze("field")->plan()));
  const Entry series = library.save_series({}, {"0", {built_in_maze("field"), built_in_maze("chomper")}});
  const Entry replay = library.keep({.shelf = Shelf::replays, .bytes = encode_replay({}, std::vector(9, Input::left))});
  const auto save = [&](std::int64_t number) {
    for (const Entry& entry : {maze, series, replay}) library.rename(entry, concat(number));
  };
  kill_while(save, [&](std::int64_t saved) {
    // Either copy may have written last, but both were in this round.
    for (const Entry& entry : {maze, series, replay})
      EXPECT_GT(parse_number<std::int64_t>(library.stored(entry.shelf, entry.file).name),
                saved / 1'000'000 * 1'000'000);
  });
}

}  // namespace wakka

#endif
