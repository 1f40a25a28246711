#include "view/panes.hpp"

#include <rapidcheck.h>

#include "support/support.hpp"
#include "view/cells/scene_cells.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {

TEST(Panes, FillTheFieldAndKeepEveryPlaceInSight) {
  EXPECT_TRUE(rc::check([] {
    const Size cells{*rc::gen::inRange(3, 129), *rc::gen::inRange(3, 129)};
    const Rect field{5, 9, *rc::gen::inRange(20, 400), *rc::gen::inRange(12, 400)};
    std::vector<Spot> places(*rc::gen::inRange<std::size_t>(2, 6));
    for (Spot& place : places)
      place = centre_of({*rc::gen::inRange(0, cells.width), *rc::gen::inRange(0, cells.height)});
    const std::vector<Camera> panes = panes_for(field, cells, {2, 1}, places);
    int area = 0;
    for (const Camera& pane : panes) area += pane.field.clipped_to(field).width * pane.field.clipped_to(field).height;
    RC_ASSERT(area == field.width * field.height);
    for (const Spot place : places)
      RC_ASSERT(std::ranges::count_if(
                    panes, [&](const Camera& pane) { return pane.field.contains(pane.pixel_at(place)); }) == 1);
  }));
}

TEST(Panes, AreOneWhileThePlacesFitAndPartWithoutAJump) {
  int last_row = 0;
  for (int row = 50; row < 90; ++row) {
    const std::array places{centre_of({0, 50}), centre_of({0, row})};
    const std::vector<Camera> panes = panes_for({0, 0, 10, 25}, {5, 128}, {2, 1}, places);
    EXPECT_EQ(panes.size(), row < 65 ? 1U : 2U) << row;
    const int shown_at = panes.back().pixel_at(places[1]).y;
    EXPECT_TRUE(row == 50 || std::abs(shown_at - last_row) <= 1) << row;
    last_row = shown_at;
  }
}

TEST(Panes, EveryPlayersFigureIsInThePictureAndInAnOrdinaryTerminal) {
  for (const GameInfo* info : all_games()) {
    for (const MazePtr& maze :
         {Game({.game = std::string(info->name)}).maze(), std::make_shared<const Maze>(generate_maze(1, 96, 96))}) {
      const Game game({.game = std::string(info->name), .mazes = {maze}, .versus = Versus{}});
      Scene scene;
      game.present(scene);
      scene.marks.clear();
      scene.standings->news.clear();
      scene.cast.player().spot = centre_of({1, 1});
      scene.cast.ghosts()[0].spot = centre_of({maze->width() - 2, maze->height() - 2});
      Image image;
      ScenePainter().paint(image, scene);
      cells::CellBuffer buffer({80, 23}, {});
      cells::draw_scene(buffer, buffer.bounds(), scene, {});
      for (const std::size_t player : {0U, 1U}) {
        const Colour colour = Theme::of(scene).ink(player_ink(player), {});
        EXPECT_GT(std::count(&image[{0, 26}], &image[{0, image.height() - 1}], colour), 40) << info->name << player;
        int in_the_maze = 0;
        buffer.glyphs().for_each_tile([&](Tile at) {
          const bool is_a_figure =
              std::u32string_view(U"▐▌▟▀").find(buffer.glyphs()[at].character) != std::u32string_view::npos;
          in_the_maze += is_a_figure && buffer.glyphs()[at].ink == colour ? 1 : 0;
        });
        EXPECT_GT(in_the_maze, 0) << info->name << player;
      }
    }
  }
}

}  // namespace wakka
