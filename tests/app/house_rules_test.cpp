#include "games/conditions.hpp"
#include "games/house.hpp"
#include "play/lesson/suggestion.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"

namespace wakka {

using testing::Contains;

class HouseRulesInTheApp : public AppDriver {
 protected:
  void open_title(std::string_view game = "Arcade") {
    restart();
    screens().open(route::Home{});
    choose(game);
  }
  std::string badges() const {
    std::string all;
    const Scene now = scene();
    for (const Figure& ghost : now.cast.ghosts()) all += ghost.badge == 0 ? '-' : ghost.badge;
    return all;
  }
  void lose_against_the_all_stars() {
    open_title();
    choose("Ghosts", "right right");
    choose("Play");
    type("enter");
    wait_ms(90'000);
  }
};

TEST_F(HouseRulesInTheApp, ATitleStepsThroughThePresetsAndKeepsTheChoiceForThatGame) {
  open_title();
  EXPECT_THAT(rows(), Contains("Ghosts|Usual"));
  choose("Ghosts", "right");
  EXPECT_THAT(rows(), Contains("Ghosts|Gentle"));
  open_title("Trail");
  EXPECT_THAT(rows(), Contains("Ghosts|Usual"));
  open_title();
  choose("Play");
  EXPECT_EQ(badges(), "EE");
  restart();
  screens().open(route::Home{});
  choose("Daily game");
  choose("Play");
  EXPECT_EQ(badges(), "----");
  open_title();
  choose("Ghosts", "left");
  choose(has_row("New game") ? "New game" : "Play");
  EXPECT_EQ(badges(), "----");
}

TEST_F(HouseRulesInTheApp, InChomperTheArrowsStillChooseTheSkillFromOtherRows) {
  open_title("Chomper");
  type("right");
  choose("Ghosts", "left");
  EXPECT_THAT(rows(), testing::IsSupersetOf({"Skill|5", "Ghosts|Nightmare"}));
}

TEST_F(HouseRulesInTheApp, TheDetailsAreOneStepFurtherIn) {
  open_title("Pocket");
  choose("House rules");
  choose("How many", "left left");
  choose("Ghost speed", "left");
  choose("Ping's mind", "right");
  EXPECT_THAT(rows(), ElementsAre("Ghosts|Custom", "How many|2", "Ghost speed|90%", "Fright|100%", "Start|usual",
                                  "Buzz's mind|its own", "Ping's mind|Blinky (B)"));
  type("escape");
  EXPECT_EQ(page().rows.at(1).detail, "2 ghosts, ghost speed 90%, minds: its own/Blinky.");
  choose("House rules", "right");
  EXPECT_THAT(rows(), Contains("House rules|Custom")) << "a slip on the title must not lose them";
  choose("House rules");
  type("right right left left");
  EXPECT_THAT(rows(), testing::IsSupersetOf({"Ghosts|Custom", "Ghost speed|90%"})) << "nor a look at the presets";
  type("escape");
  choose("How to play");
  EXPECT_EQ(page().rows.at(1).label, "House rules: Custom");
  EXPECT_THAT(page().rows.at(1).detail, testing::HasSubstr("Blinky (B): It takes the way"));
  type("escape");
  choose("Play");
  EXPECT_EQ(badges(), "-B");
  type("enter escape");
  EXPECT_THAT(page().notes, ElementsAre("Blinky (B): It takes the way that is nearest to you, as the crow flies."));
}

TEST_F(HouseRulesInTheApp, TheFirstRowOfATitleStartsTheGhostsThatItShows) {
  open_title();
  choose("Play");
  type("enter");
  wait_ms(1500);
  type("escape");
  choose("Leave this game");
  EXPECT_EQ(page().rows.at(0).label, "Continue");
  choose("Ghosts", "right");
  EXPECT_EQ(page().rows.at(0).label, "Play");
  type("left");
  EXPECT_EQ(page().rows.at(0).label, "Continue");
  type("right");
  choose("More");
  EXPECT_THAT(rows(), Contains("Other unfinished games|1"));
}

TEST_F(HouseRulesInTheApp, AGhostThatABotSteersWearsNoBadge) {
  open_title();
  choose("Ghosts", "right");
  choose("Options");
  choose("Ghost bot", "left");
  choose("Start");
  EXPECT_EQ(badges(), "--");
}

TEST_F(HouseRulesInTheApp, AScoreSaysSoAndKeepsOutOfTheUsualTopTen) {
  lose_against_the_all_stars();
  EXPECT_THAT(page().notes, Contains("This game: all stars."));
  EXPECT_THAT(store().scores.top("arcade"), IsEmpty());
  EXPECT_EQ(store().scores.top("arcade+all_stars").size(), 1U);
  play({.options = {{"fright", "0"}}});
  wait_ms(90'000);
  EXPECT_THAT(store().scores.best("arcade+house_rules").all_conditions(), HasSubstr("fright 0%, minds: Blinky/Scent"));
}

TEST_F(HouseRulesInTheApp, AGameAgainstMindsCanBeRacedCoachedAndTakenOver) {
  lose_against_the_all_stars();
  const Replay replay = store().scores.replay_of(store().scores.best("arcade+all_stars"));
  EXPECT_EQ(lesson_that_would_have_helped(replay.setup, replay.inputs)->name, "four-minds");
  choose("Ask the coach");
  wait_ms(2000);
  EXPECT_THAT(describe(page()), HasSubstr("Death 1"));

  start(race_plan(replay));
  EXPECT_EQ(badges(), "BSTH");
  EXPECT_EQ(scene().rivals.size(), 1U);

  start(watch_plan(replay, ""));
  wait_ms(1000);
  app().point(Pointing::press, {.press = Press{Command::take_over}});
  type("right");
  wait_ms(500);
  EXPECT_EQ(badges(), "BSTH");
  EXPECT_EQ(scene().cast.player().heading, Direction::right);
}

TEST_F(HouseRulesInTheApp, ALinkHasItsOwnWhateverIsSaved) {
  open_title();
  choose("Ghosts", "right");
  open_link(context(), link_to(all_presets()[3].applied_to({.seed = 4})));
  EXPECT_EQ(fact("Ghosts"), "Nightmare");
  choose("Play");
  EXPECT_EQ(badges(), "BPIS");
  open_link(context(), link_to({.seed = 4}));
  choose("Play");
  EXPECT_EQ(badges(), "----");
}

TEST_F(HouseRulesInTheApp, AMatchHasOnlyThoseThatWereChosenForIt) {
  open_title();
  choose("Ghosts", "right");
  choose("Multiplayer");
  EXPECT_THAT(rows(), Contains("Ghosts|Usual"));
  choose("Ghosts", "right right");
  choose("Start");
  EXPECT_EQ(badges(), "-STH");
}

}  // namespace wakka
