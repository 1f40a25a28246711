// Wherever a score is shown, so is what was unusual about its game.

#include "games/conditions.hpp"

#include "maze/files/built_in.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class AnUnusualScore : public AppDriver {
 protected:
  void play_it() {
    play(unusual);
    wait_ms(20'000);
  }

  std::string words_drawn() {
    std::vector<std::string> lines;
    for (const Layout::Element& element : layout().elements) {
      if (const auto* text = std::get_if<Layout::Text>(&element.what)) lines.push_back(text->text);
    }
    return join(lines, " ");
  }

  wakka::Setup unusual{.level = 13, .lives = 1, .options = {{"fast", "true"}}};
};

TEST_F(AnUnusualScore, SaysSoAtGameOverInItsReplayAndInTheLibrary) {
  play_it();
  EXPECT_THAT(page().notes, testing::Contains("This game: from level 13, 1 life, fast."));
  choose("Watch");
  EXPECT_EQ(page().caption, "From level 13, 1 life, fast");
  screens().open(route::Library{Shelf::replays});
  EXPECT_THAT(page().rows.front().detail, testing::EndsWith(" (from level 13, 1 life, fast)"));
}

TEST_F(AnUnusualScore, SaysAllOfItOnAPhone) {
  unusual.options = {{"fast", "true"}, {"difficulty", "hard"}, {"bonus_life", "none"}};
  unusual.mazes = {built_in_maze("pocket-2")};
  const std::string all_but_the_capital = conditions_of(unusual).substr(1);
  play_it();
  choose("Watch");
  use_a_phone({320, 640});
  EXPECT_THAT(words_drawn(), HasSubstr(all_but_the_capital));
  screens().open(route::Library{Shelf::replays});
  EXPECT_THAT(words_drawn(), HasSubstr(all_but_the_capital));
}

TEST_F(AnUnusualScore, SaysSoInAChallenge) {
  unusual.lives = 99;
  open_link(context(), link_to_race({unusual, std::vector<Inputs>(100, Input::left)}));
  EXPECT_THAT(page().notes, testing::Contains("Not the usual game: from level 13, 99 lives, fast."));
  open_link(context(), link_to_race({{}, std::vector<Inputs>(100, Input::left)}));
  EXPECT_THAT(describe(page()), testing::Not(HasSubstr("usual")));
}

TEST_F(AnUnusualScore, SaysSoWhereItIsTheBest) {
  context().change_settings([](Settings& settings) { settings.games["arcade"]["fast"] = "true"; });
  store().scores.save({"arcade+fast", unique_stamp(), "", "AAA", 488'650, 20, "from level 13, 99 lives"});
  screens().open(route::Home{});
  EXPECT_EQ(page().rows.at(2).value, "Best 488,650*");
  EXPECT_EQ(page().rows.at(2).detail, "* fast, from level 13, 99 lives");
  choose("Arcade");
  EXPECT_EQ(page().rows.at(0).value, "best 488,650*");
  EXPECT_EQ(page().rows.at(0).detail, "* fast, from level 13, 99 lives");
  play();
  wait_ms(60'000);
  EXPECT_THAT(page().notes, testing::Contains("The best: fast, from level 13, 99 lives."));
}

}  // namespace wakka
