#include <set>
#include <wakka/wakka.hpp>

#include "core/user_text.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"
#include "ui/cells/page_cells.hpp"
#include "view/cells/row_lines.hpp"

namespace wakka::cells {
namespace {

struct OrdinaryTerminal {
  explicit OrdinaryTerminal(const Scene& scene) {
    Page page;
    page.show(scene);
    page[block::caption] = "1 of 2: A maze";
    page[block::hints] = {{Command::back, "pause"}};
    hotspots = draw_page(buffer, page);
  }

  std::ptrdiff_t count(char32_t character) const {
    return std::ranges::count(buffer.glyphs(), character, &Glyph::character);
  }
  std::string text() const {
    std::string all;
    for (const Glyph& glyph : buffer.glyphs()) append_utf8(all, glyph.character);
    return all;
  }

  CellBuffer buffer{{80, 24}, {}};
  Hotspots hotspots;
};

Scene scene_at_the_start_of(const wakka::Setup& setup) {
  Scene scene;
  Game(setup).describe_at_rest(scene);
  scene.banner = Banner::none;
  return scene;
}

}  // namespace

TEST(InATerminal, TheWholeArcadeMazeShowsIn80By24AndEachPassageCanBeClicked) {
  const Scene scene = scene_at_the_start_of({});
  const OrdinaryTerminal terminal(scene);
  EXPECT_EQ(terminal.count(U'●') + terminal.count(U'○'), 4);
  std::set<int> rows;
  for (int line = 0; line < 23; ++line) rows.insert(terminal.hotspots.at({40, line}).tile.value().y);
  EXPECT_THAT(rows, testing::IsSupersetOf({0, 1, 5, 8, 11, 14, 17, 20, 23, 26, 29, 30}));
}

TEST(InATerminal, RowsShareALineOnlyIfTheirWallsAreTheSameAndNobodyWalksAlongThem) {
  Random random(5);
  int squeezed = 0;
  for (int round = 0; round < 60; ++round) {
    const MazePtr maze =
        round % 2 == 0 ? wild_maze(random) : std::make_shared<Maze>(generate_maze(random.next(), 28, 31));
    const int room = maze->height() - random.between(1, 8);
    const std::optional<RowLines> lines = RowLines::squeezed(*maze, room);
    if (!lines) continue;
    ++squeezed;
    EXPECT_EQ(lines->count(), room);
    maze->for_each_tile([&](Tile tile) {
      if (lines->line_of(tile.y) != lines->line_of(tile.y - 1)) return;
      EXPECT_EQ(maze->solid(tile), maze->solid(tile.moved(Direction::up)));
      EXPECT_TRUE(tile.x == 0 || maze->solid(tile) || maze->solid(tile.moved(Direction::left)));
    });
  }
  EXPECT_GT(squeezed, 10);
}

TEST(InATerminal, AMazeThatCannotFitHasAMapWithThePlayerOnIt) {
  const Scene scene = scene_at_the_start_of({.mazes = {std::make_shared<Maze>(generate_maze(1, 96, 96))}});
  const OrdinaryTerminal terminal(scene);
  const Colour yellow = Theme::of(scene).body_colour(scene.cast.player(), scene, {});
  int on_the_map = 0;
  terminal.buffer.glyphs().for_each_tile([&](Tile at) {
    const Glyph& glyph = terminal.buffer.glyphs()[at];
    if (at.x < 23 && glyph.character == U'▀' && (glyph.ink == yellow || glyph.paper == yellow)) ++on_the_map;
  });
  EXPECT_EQ(on_the_map, 1);
}

TEST(InATerminal, ThePlayersMouthOpensWhereHeFacesAndTheFruitOfTheLatestLevelsShows) {
  Scene scene = scene_at_the_start_of({.level = 9});
  scene.time = std::chrono::milliseconds(200);
  EXPECT_THAT(OrdinaryTerminal(scene).text(), HasSubstr("►˙▌"));
  scene.cast.player().facing = Direction::up;
  EXPECT_THAT(OrdinaryTerminal(scene).text(), HasSubstr("▐▄▌"));
  EXPECT_THAT(OrdinaryTerminal(scene).text(), HasSubstr("ó ó ò ò ♣ ♣ ▲"));
}

TEST(InATerminal, TheLibrarysTextHasTheSameFigures) {
  EXPECT_THAT(v1::Game({.game = "arcade"}).draw_text(true), HasSubstr("˙"));
}

}  // namespace wakka::cells
