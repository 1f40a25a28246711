#include "support/support.hpp"
#include "ui/pixels/page_painter.hpp"
#include "view/cells/cell_buffer.hpp"
#include "view/pixels/backdrop.hpp"

#ifdef WAKKA_FAST
#include "view/pixels/fast/blend_rows.hpp"
#endif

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

TEST(Pages, BreakALongWordAndLoseNoneOfIt) {
  PagePainter painter;
  for (int width = 300; width < 400; ++width) {
    Page page{.device = Device::touch};
    page[block::toast] = std::string(150, '8');
    std::string shown;
    for (const Layout::Element& element : lay_out(page, {{width, 720}}, {}, painter.measure()).elements) {
      if (const auto* text = std::get_if<Layout::Text>(&element.what)) shown += text->text;
    }
    ASSERT_EQ(shown, page[block::toast]) << width;
  }
}

TEST(Pages, ScaleByWholeNumbersAndClicksFindTheirCell) {
  Page page;
  Game({}).describe(page.show({}));
  PagePainter painter;
  const Layout crisp = lay_out(page, {{1920, 1080}}, {}, painter.measure());
  EXPECT_EQ(crisp.board.height, 3 * 288);
  EXPECT_EQ(crisp.hotspots.at({950, 530}).tile, Tile(13, 14));
  EXPECT_GT(lay_out(page, {{1920, 1080}, 1, Scaling::fit}, {}, painter.measure()).board.height, 3.6 * 288);
}

TEST(Terminals, GiveAWideCharacterTwoCellsAndAnAccentNone) {
  const auto columns_of = [](char32_t code) { return code == 0x301 ? 0 : (code > 0x3000 ? 2 : 1); };
  cells::CellBuffer buffer({8, 1}, {.columns_of = columns_of});
  buffer.write({8, 0}, "迷宫 e\u0301x", {}, Align::right);
  std::u32string row;
  for (const cells::Glyph& glyph : buffer.glyphs()) row += glyph.character;
  EXPECT_EQ(row, std::u32string(U" 迷\0宫\0 ex", 8));
  EXPECT_EQ(buffer.glyphs()[Tile(6, 0)].accents[0], 0x301U);
}

#ifdef WAKKA_FAST
TEST(Thumbnails, BlendRowsAlikeByThePlainCodeAndTheFast) {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    std::array<std::uint8_t, 60> bytes{};
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
    const auto first = static_cast<std::uint16_t>(random.below(200));
    const std::array<std::uint16_t, 3> weights{first, 56, static_cast<std::uint16_t>(200 - first)};
    std::array<std::uint16_t, bytes_at_once> plain{1};
    std::array<std::uint16_t, bytes_at_once> quick{2};
    blend_rows(bytes.data(), 20, weights, plain.data());
    fast_blend_rows(bytes.data(), 20, weights, quick.data());
    EXPECT_EQ(plain, quick);
  }
}
#endif

}  // namespace wakka
