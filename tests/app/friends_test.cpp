#include "store/backup.hpp"
#include "store/restore.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class WithFriends : public AppDriver {
 protected:
  void SetUp() override {
    host.today = [this] { return today; };
    host.share_link = [this](const std::string& fragment, const std::string& words) { shared = {fragment, words}; };
    restart();
    screens().open(route::Home{});
  }

  /// The first ticks of a bot's daily game. More ticks make more points.
  static std::pair<Replay, std::int64_t> daily_game(Date date, int ticks) {
    Game game(daily_setup(date));
    const Replay replay{game.setup(), as_inputs(play_with(game, "greedy", ticks))};
    return {replay, game.status().score};
  }
  std::string receive(std::string_view name, Date date, int ticks) {
    const auto [replay, points] = daily_game(date, ticks);
    app().open_link(link_to_race(replay, name));
    return grouped(points);
  }
  std::string score_myself(Date date, int ticks) {
    const auto [replay, points] = daily_game(date, ticks);
    store().progress.add_daily(date_text(date), points, 0, encode_replay(replay.setup, replay.inputs));
    return grouped(points);
  }
  std::vector<std::string> table() {
    screens().open(route::Friends{today});
    std::vector<std::string> lines;
    for (const Row& row : page().rows) lines.push_back(concat(row.label, '|', row.value, '|', row.detail));
    screens().close();
    return lines;
  }

  Date today = parse_date("2028-02-28");
  std::pair<std::string, std::string> shared;
};

TEST_F(WithFriends, TheNameIsAskedOnceAndTheLinkComesWithALineThatSaysTheResult) {
  const std::string points = score_myself(today, 900);
  choose("Daily game");
  choose("Challenge a friend");
  enter("Zoë & 李=#");
  EXPECT_EQ(read_link(shared.first).sender, "Zoë & 李=#");
  EXPECT_EQ(shared.second,
            concat("Wakka, the daily game of 28 February 2028: I scored ", points, ". Can you beat that?"));
  shared = {};
  choose("Challenge a friend");
  EXPECT_EQ(read_link(shared.first).sender, "Zoë & 李=#");

  app().paste(concat(shared.second, "\nhttps://example.org/#", shared.first, " Good luck!"));
  EXPECT_EQ(page().headline, points);
  EXPECT_THAT(page().notes.back(), HasSubstr("your own name"));
  EXPECT_FALSE(has_row("Send yours back"));
  EXPECT_EQ(table().size(), 2U) << "one's own link makes no friend";
}

TEST_F(WithFriends, AChallengeSaysWhoseItIsAndWhatItProvesAndIsAnsweredWithOnePress) {
  context().change_settings([](Settings& settings) { settings.name = "Bo"; });
  const std::string theirs = receive("Ada", today, 900);
  EXPECT_EQ(page().title, "Ada SCORED");
  EXPECT_EQ(page().headline, theirs);
  EXPECT_THAT(page().notes.back(), HasSubstr("but not who played it or how fast"));
  type("enter enter left");
  for (int second = 0; second < 130 && !page().has_menu(); ++second) wait_ms(1000, 20);
  const std::string own = page().headline;
  EXPECT_EQ(rows().at(0), "Send yours back|");
  type("enter");
  EXPECT_THAT(shared.second, testing::EndsWith(concat("I scored ", own, " against your ", theirs, '.')));
  const Rival answer = *plan_for(read_link(shared.first)).as<mode::Race>()->rival;
  EXPECT_EQ(answer.name, "Bo");
  EXPECT_EQ(grouped(answer.score), own);
}

TEST_F(WithFriends, TheTableHasEachOnesBestOfTheDayAndTheRunningScore) {
  const auto days_ago = [this](int days) { return today - std::chrono::days(days); };
  for (const int days : {1, 2, 3}) score_myself(days_ago(days), 600);
  receive("Ada", days_ago(1), 300);
  receive("ada", days_ago(2), 300);
  receive("Ada", days_ago(4), 900);  // The player missed that day.
  receive("Cy", days_ago(3), 900);
  const std::string own = score_myself(today, 600);
  const std::string ada = receive("Ada", today, 900);
  receive("Ada", today, 300);
  receive("Ada", today, 900);
  const std::string nameless = receive("", today, 200);
  const std::vector<std::string> expected{concat("1. Ada|", ada, "|Days won: you 2, Ada 1"),
                                          concat("2. You|", own, '|'), concat("3. A friend|", nameless, '|'),
                                          "Cy|not played yet|Days won: you 0, Cy 1", "Challenge a friend||"};
  EXPECT_EQ(table(), expected);
  EXPECT_EQ(files_in(folders().replays()).size(), 7U) << "a link that is opened twice is kept once";

  const ArchivedFiles backup = read_backup(make_backup(store()), "");
  std::filesystem::remove_all(folders().data);
  restore(folders(), backup);
  EXPECT_EQ(table(), expected);
  context().past_games.refresh();
  context().past_games.work(1'000'000);
  EXPECT_EQ(context().past_games.games().size(), 4U) << "friends' games are not in the player's record";
}

TEST_F(WithFriends, ANameStaysTextAndIsNeverTranslated) {
  const auto [replay, points] = daily_game(today, 300);
  EXPECT_EQ(read_link(link_to_race(replay, "\x1b[2J\nname: x and much more")).sender, "?[2J?name: x");
  context().change_settings([](Settings& settings) { settings.language = "es"; });
  context().follow_the_language();
  receive("Play", today, 300);
  type("enter");
  EXPECT_THAT(page().caption, testing::EndsWith(" Play"));
  receive("../../x", today, 400);
  EXPECT_EQ(files_in(folders().replays()).size(), 2U);
}

TEST_F(WithFriends, AGameThatCannotBeKeptSaysSoAndCanStillBeRaced) {
  save_file(folders().replays(), "in the way");
  receive("Ada", today, 300);
  EXPECT_THAT(page().toast, HasSubstr("could not be kept"));
  choose("Race it");
  EXPECT_THAT(page().caption, HasSubstr("Ada"));
}

TEST_F(WithFriends, TheSampleOfALinkWithANameOpens) {
  app().open_link(trim(read_file(source_path("tests/samples/link-v5-named.txt"))));
  EXPECT_EQ(page().title, "Zoë SCORED");
}

}  // namespace wakka
