#include <map>

#include "support/app_driver.hpp"

namespace wakka {

class Touching : public AppDriver {
 protected:
  using enum PointerEvent::Kind;

  void SetUp() override {
    restart();
    use_a_phone();
  }

  int tick() { return std::stoi(page().status.substr(5)); }

  void check_this_screen(const Layout& here, Size screen) {
    const std::string where = describe(page());
    for (const Layout::Element& element : here.elements) {
      const auto* text = std::get_if<Layout::Text>(&element.what);
      if (text == nullptr) continue;
      EXPECT_THAT(text->text, testing::Not(has_match_for("Enter|Esc|Arrows|[Cc]lick|\\.\\.$"))) << where;
    }
    EXPECT_TRUE(here.hotspots.progress.width == 0 || here.hotspots.progress.height >= 44);
    for (const Hotspots::Area& area : here.hotspots.areas) {
      EXPECT_GE(std::min(area.whole.width, area.whole.height), 44) << area.name << " in " << where;
      EXPECT_EQ(area.visible.clipped_to({0, 0, screen.width, screen.height}), area.visible)
          << area.name << " in " << where;
      if (area.visible != area.whole && here.scrolling.height == 0)
        ADD_FAILURE() << area.name << " is cut off in " << where;
      ++targets_checked;
    }
  }

  /// Checks this screen and, as far as `depth`, each that a tap on it opens.
  void check_targets(Size screen, int depth) {
    const Layout here = layout();
    const int id = screens().top_id();
    const std::string title = page().title;
    check_this_screen(here, screen);
    for (const Hotspots::Area& area : here.hotspots.areas) {
      const bool goes_deeper = area.name != "Back" && area.name != "back" && area.name != "Keys and buttons" &&
                               !area.target.press->is(Command::pick);
      const bool changes_every_screen = area.name.starts_with("Language") || area.name.starts_with("One switch");
      if (depth == 0 || !goes_deeper || changes_every_screen || screens().top_id() != id) continue;
      for (const std::vector<Target>& way : ways_through(area.target)) {
        if (screens().top_id() != id) break;
        for (const Target& target : way) app().point(Pointing::press, target);
        if (screens().top_id() <= id) continue;
        // A board has no title, so it goes by the screen that led to it.
        int& checked_to = seen[concat(page().title.empty() ? title + " board" : page().title, '/', area.name)];
        if (checked_to < depth) {
          checked_to = depth;
          check_targets(screen, page().title == "MORE" ? 0 : depth - 1);
        }
        while (screens().top_id() > id) screens().close();
      }
    }
  }

  std::map<std::string, int> seen;  ///< With the depth. A screen may be met again by a shorter way.
  int targets_checked = 0;
};

TEST_F(Touching, EveryTargetIsAtLeast44PointsAndNoScreenSpeaksOfKeys) {
  for (const Size screen : {Size{390, 720}, {720, 390}}) {
    seen.clear();
    use_a_phone(screen);
    screens().open(route::Home{});
    check_targets(screen, 4);
    for (const char* name : {"PAUSED/pause", "THIS MAZE/menu", "OVERLAYS/overlays", "NAME/Name"})
      EXPECT_TRUE(seen.contains(name)) << name;
  }
  EXPECT_GT(targets_checked, 500);
}

TEST_F(Touching, AButtonStaysWhereItIsAndRepeatsWhileItIsHeld) {
  start({.mode = mode::Practice{}});
  wait_ms(6000);
  const Rect rewind = area_of("rewind");
  const int before = tick();
  touch(down, rewind.middle());
  wait_ms(330);
  EXPECT_EQ(area_of("rewind"), rewind);
  touch(up, rewind.middle());
  wait_ms(330);
  EXPECT_EQ(tick(), before - 40);
  touch(down, area_of("step").middle());
  wait_ms(1000);
  touch(up, {});
  wait_ms(1000);
  EXPECT_EQ(tick(), before - 40 + 8);
}

TEST_F(Touching, AnArrowInAListRepeatsTooAndAFingerThatMovesScrollsInstead) {
  use_a_phone({720, 390});
  open_game(context(), {});
  choose("Options");
  app().use(Device::touch);
  const Pixel arrow = area_of("Level up").middle();
  touch(down, arrow);
  wait_ms(1200);
  touch(up, arrow);
  EXPECT_THAT(rows(), testing::Contains("Level|8"));
  touch(down, arrow);
  touch(move, arrow - Pixel{0, 60});
  wait_ms(600);
  touch(up, arrow - Pixel{0, 60});
  EXPECT_THAT(rows(), testing::Contains("Level|8"));
  EXPECT_EQ(area_of("Level up").middle(), arrow - Pixel(0, 60));
}

TEST_F(Touching, ASwipeWorksWhileAnotherFingerRestsAndThatFingersLiftIsNoTap) {
  start({});
  screens().top()->press({Command::confirm});
  const Pixel resting = layout().board.corner() + Pixel{20, 62};
  ASSERT_EQ(layout().hotspots.at(resting).tile, Tile(1, 1));
  touch(down, resting, 1);
  touch(down, {200, 650}, 2);
  touch(move, {240, 650}, 2);
  touch(up, {240, 650}, 2);
  touch(up, resting, 1);
  wait_ms(100);
  EXPECT_EQ(scene().cast.player().heading, Direction::right);
  EXPECT_FALSE(scene().goal);
  tap(resting);
  EXPECT_EQ(scene().goal, Tile(1, 1));
}

TEST_F(Touching, ChompersSkillArrowsCanBeTapped) {
  open_game(context(), {.setup = {.game = "chomper"}});
  tap("Skill up");
  EXPECT_EQ(scene().caption, "5");
  tap("Skill down");
  tap("Skill down");
  EXPECT_EQ(scene().caption, "3");
}

TEST_F(Touching, ASidewaysWheelDoesNotScrollAList) {
  use_a_phone({720, 390});
  open_game(context(), {});
  choose("Options");
  app().use(Device::touch);
  layout();
  display().scroll({300, 200}, 100, 0, false);
  EXPECT_EQ(layout().view.scroll, 0);
  display().scroll({300, 200}, 0, 100, false);
  EXPECT_EQ(layout().view.scroll, 100);
}

}  // namespace wakka
