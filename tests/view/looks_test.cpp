// How the games look to people.

#include <set>

#include "support/support.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

Scene presented(const Game& game) {
  Scene scene;
  game.present(scene);
  return scene;
}

Image picture_of(const Scene& scene, Accessibility accessibility = {}) {
  Image image;
  ScenePainter().paint(image, scene, accessibility);
  return image;
}

double apart(Colour a, Colour b) { return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue); }

}  // namespace

TEST(Looks, TrailsNumbersHaveTheContrastThatTheWebAsksOfText) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](int value) { return std::pow((value / 255.0 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue) + 0.05;
  };
  for (int level = 1; level <= 5; ++level) {
    const Theme& theme = Theme::of(presented(Game({.game = "trail", .level = level})));
    for (const bool colour_blind : {false, true}) {
      for (const Ink ink : {Ink::player, Ink::plain, Ink::good, Ink::ghost1, Ink::ghost2, Ink::ghost3, Ink::ghost4})
        EXPECT_GE(luminance(theme.floor) / luminance(theme.ink_of({Mark::Shape::number, ink}, {colour_blind})), 4.5)
            << level;
    }
  }
}

TEST(Looks, NoDangerousGhostIsNearAColourOfAnEdibleOne) {
  for (const GameInfo* info : all_games()) {
    Scene scene = presented(Game({.game = std::string(info->name)}));
    const Theme& theme = Theme::of(scene);
    for (const Accessibility accessibility :
         {Accessibility{false, false}, {true, false}, {false, true}, {true, true}}) {
      for (const Look look : {Look::frightened, Look::flashing}) {
        scene.fright_ending = look == Look::flashing;
        const Colour edible = theme.body_colour({.role = Role::ghost, .look = look}, scene, accessibility);
        for (const Figure& ghost : scene.cast.ghosts())
          EXPECT_GT(apart(theme.body_colour(ghost, scene, accessibility), edible), 90) << info->name << +ghost.number;
      }
    }
    EXPECT_GT(apart(theme.frightened, theme.floor), 180) << info->name;
  }
}

TEST(Looks, ReducedFlashingHoldsStillAllThatBlinks) {
  const std::vector<std::function<void(Scene&)>> blinks{
      [](Scene& scene) { scene.walls_lit = true; }, [](Scene& scene) { scene.cast.ghosts()[0].look = Look::flashing; },
      [](Scene& scene) {
        scene.hide_ghosts();
        scene.time += std::chrono::milliseconds(Theme::of(scene).blink_ms);
      }};
  for (const GameInfo* info : all_games()) {
    for (std::size_t blink = 0; blink < blinks.size(); ++blink) {
      Scene one = presented(Game({.game = std::string(info->name)}));
      one.fright_ending = true;
      one.cast.ghosts()[0].look = Look::frightened;
      if (blink == 2 && Theme::of(one).blink_ms == 0) continue;
      if (blink == 2) one.hide_ghosts();
      Scene other = one;
      blinks[blink](other);
      EXPECT_FALSE(picture_of(one) == picture_of(other)) << info->name << blink;
      EXPECT_TRUE(picture_of(one, {.reduced_flashing = true}) == picture_of(other, {.reduced_flashing = true}))
          << info->name << blink;
    }
  }
}

TEST(Looks, TrailShowsItsScentAndChangesWithTheLevel) {
  Game game({.game = "trail"});
  for (int tick = 0; tick < 40; ++tick) game.step(Input::up);
  const Scene scene = presented(game);
  ASSERT_EQ(scene.haze.size(), 4U);
  EXPECT_GT(scene.haze.front().percent, scene.haze.back().percent);
  Scene plain = scene;
  plain.haze.clear();
  EXPECT_FALSE(picture_of(scene) == picture_of(plain));
  std::set<std::string> walls;
  for (int level = 1; level <= 5; ++level)
    walls.insert(to_text(Theme::of(presented(Game({.game = "trail", .level = level}))).outline));
  EXPECT_EQ(walls.size(), 5U);
}

TEST(Looks, PocketsGhostsStartApartInEveryMaze) {
  for (const int level : {1, 3, 6, 10}) {
    const Scene scene = presented(Game({.game = "pocket", .level = level}));
    for (const Figure& one : scene.cast.ghosts()) {
      for (const Figure& other : scene.cast.ghosts().first(one.number)) {
        const Spot gap = one.spot - other.spot;
        EXPECT_GE(std::max(std::abs(gap.x), std::abs(gap.y)), 2 * spots_per_cell) << level;
      }
    }
  }
}

TEST(Looks, Level256sLeftHalfHasTheWallsOfTheIntactMaze) {
  const auto left_half = [](int level) {
    Scene scene = presented(Game({.level = level}));
    scene.food = {};
    scene.board = {};
    Image half(112, 288);
    canvas_of(half).copy(picture_of(scene), {});
    canvas_of(half).fill({0, 0, 112, 24}, {});
    return half;
  };
  EXPECT_TRUE(left_half(256) == left_half(255));
}

}  // namespace wakka
