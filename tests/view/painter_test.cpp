#include "support/support.hpp"
#include "view/pixels/backdrop.hpp"
#include "view/pixels/page_painter.hpp"

namespace wakka {

TEST(Walls, AreRoundedAndStandBackFromCorridors) {
  const MazePtr maze = draw_maze("######\n#P...#\n#.##.#\n#.##.#\n#....#\n######");
  const Theme& theme = Theme::named("arcade");
  const Image image = draw_backdrop(*maze, theme, false);
  std::string block;
  for (int y = 18; y < 24; ++y) {
    for (int x = 18; x < 30; ++x) block += image[{x, y}] == theme.outline ? 'O' : '.';
    block += '\n';
  }
  EXPECT_EQ(block,
            "............\n"
            "...OOOOOO...\n"
            "..O......O..\n"
            ".O........O.\n"
            ".O........O.\n"
            ".O........O.\n");
}

TEST(Scenes, ShowEveryFigureInItsColour) {
  for (const GameInfo* info : all_games()) {
    Scene scene;
    Game({.game = std::string(info->name)}).describe(scene);
    Image image;
    const Camera camera = ScenePainter().paint(image, scene);
    for (const Figure& figure : scene.cast.all()) {
      const Colour body = Theme::named(scene.theme).body_colour(figure, scene, {});
      int found = 0;
      const Pixel centre = camera.pixel_at(figure.spot);
      Grid<char>(8, 8).for_each_tile([&](Tile at) {
        found += image[Tile{centre.x - 4, centre.y - 4} + at] == body ? 1 : 0;
      });
      EXPECT_GT(found, 10) << info->name;
    }
  }
}

TEST(Scenes, EveryShowHasSomethingOnStage) {
  for (const GameInfo* info : all_games()) {
    const Theme& theme = Theme::named(info->name);
    EXPECT_TRUE(theme.shows.contains("title"));
    for (const auto& [name, show] : theme.shows) {
      Image image;
      const Scene scene{.theme = info->name, .show = name, .show_time = Micros{1'000'000}};
      ScenePainter().paint(image, scene);
      EXPECT_LT(std::ranges::count(image, theme.border_for(scene)), image.width() * image.height() - 50) << name;
    }
  }
}

TEST(Pages, ScaleByWholeNumbersAndClicksFindTheirCell) {
  Page page;
  Game({}).describe(page.scene.emplace());
  PagePainter painter;
  painter.paint(page, {1920, 1080}, Scaling::crisp);
  EXPECT_EQ(painter.scale(), 3);
  EXPECT_EQ(painter.target_at({950, 530}).tile, Tile(13, 15));
  painter.paint(page, {1920, 1080}, Scaling::fit);
  EXPECT_NEAR(painter.scale(), 3.6, 0.05);
}

}  // namespace wakka
