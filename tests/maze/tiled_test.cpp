#include "tiled/tiled.hpp"

#include "platform/folders.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

constexpr std::string_view ring = "1,1,1,1,1,\n1,2,2,2,1,\n1,2,1,2,1,\n1,2,2,2,1,\n1,1,1,1,1";
// The energizer is flipped, which Tiled notes in the top bits.
constexpr std::string_view items = "0,0,0,0,0,\n0,3,0,0,0,\n0,0,0,0,0,\n0,0,0,2147483652,0,\n0,0,0,0,0";

std::string json_layer(std::string_view tiles, std::string_view more = "") {
  return concat(R"({"type": "tilelayer", "width": 5, "height": 5, )", more, R"("data": [)", tiles, "]}");
}

std::string json_map(std::string_view layers) { return concat(R"({"tilewidth": 8, "layers": [)", layers, "]}"); }

std::string tmx_layer(std::string_view tiles, std::string_view more = "", std::string_view encoding = "csv") {
  return concat(R"(<layer width="5" height="5" )", more, R"(><data encoding=")", encoding, "\">\n", tiles,
                "\n</data></layer>\n");
}

std::string tmx_map(std::string_view layers) {
  return concat("<?xml version=\"1.0\"?>\n<map tilewidth=\"8\">\n", layers, "</map>\n");
}

MazeFile read_map(std::string_view text) { return checked(text, "m", "wall=1 dot=2 player=3 energizer=4"); }

}  // namespace

TEST(TiledMaps, GiveEachCellTheTopmostTileThatCanBeSeen) {
  for (const std::string& map :
       {json_map(concat(json_layer(ring), R"(, {"type": "objectgroup"}, {"layers": [)", json_layer(items), "]},",
                        json_layer(ring, R"("visible": false, )"))),
        tmx_map(concat(tmx_layer(ring), "<group>", tmx_layer(items), "</group>", tmx_layer(ring, R"(visible="0")")))}) {
    for (const std::string& variant : as_people_save_it(map)) {
      const MazeFile file = read_map(variant);
      EXPECT_EQ(file.format, "tiled");
      EXPECT_TRUE(file.plan.same_layout(checked("#####\n#P..#\n#.#.#\n#..o#\n#####").plan)) << quote(variant);
      EXPECT_THAT(problems_of(file), testing::Contains(HasSubstr("of the map's 2 layers")));
    }
  }
}

TEST(TiledMaps, ReadAlikeInEveryLayerFormat) {
  const MazePlan plan = read_map(tmx_map(tmx_layer(ring))).plan;
  const std::vector<Path> files = files_in(source_path("tests/maze/tiled"));
  EXPECT_EQ(files.size(), 9U);
  for (const Path& file : files) EXPECT_TRUE(read_map(read_file(file)).plan.same_layout(plan)) << file;
}

TEST(TiledMaps, LeaveOutHiddenGroupsAndSayThatObjectsAreNotRead) {
  const std::string walls = tmx_layer(join(std::vector<int>(25, 1), ","));
  for (const std::string_view hidden : {R"(visible="0")", R"(opacity="0")"}) {
    const MazeFile file = checked(tmx_map(concat(tmx_layer(ring), "<group ", hidden, "><group>", walls,
                                                 "</group></group>", "<objectgroup><object/></objectgroup>")),
                                  "m", "wall=1 dot=2");
    EXPECT_EQ(counts_of(file.plan), "5x5 8 0 0");
    EXPECT_THAT(problems_of(file), testing::Contains(HasSubstr("not the map's 1 object")));
  }
}

TEST(TiledMaps, SayThatSignsAreGlobalIds) {
  for (const char* legend : {"", "wall=rest dot=2 energizer=7"})
    EXPECT_THAT(problems_of(checked(tmx_map(tmx_layer(ring)), "m", legend)),
                testing::Contains(HasSubstr("global tile ids")));
}

TEST(TiledMaps, ThatCannotBeReadGetOneErrorWithTheCause) {
  const std::string json = json_map(json_layer(ring));
  const std::string tmx = tmx_map(tmx_layer(ring));
  for (const auto& [map, cause] : std::vector<std::pair<std::string, std::string>>{
           {json.substr(0, json.size() - 9), "its JSON is cut off on line 5"},
           {json_map(json_layer("1,\n,2")), "its JSON is damaged on line 2"},
           {tmx.substr(0, tmx.size() - 9), "its XML is damaged on line 9"},
           {tmx_map(tmx_layer("AQAAAA==", "", "base64")), "1 tile, but the map is 5x5"},
           {tmx_map(tmx_layer("AQ?AAA==", "", "base64")), "base64 has '?' in it"},
           {tmx_map(tmx_layer("AQAAAA==", "", R"(base64" compression="zlib)")), "zlib data is damaged"},
           {tmx_map(tmx_layer("AQAAAA==", "", R"(base64" compression="zstd)")), "zstd data is damaged"},
           {tmx_map(tmx_layer("AQAAAA==", "", R"(base64" compression="lzma)")), "'lzma' is no compression"},
           {R"(<map tilewidth="8" orientation="hexagonal"/>)", "it is 'hexagonal', and a maze needs square cells"},
           {R"({"tilewidth": 8, "orientation": "isometric", "layers": []})", "it is 'isometric'"},
           {R"(<map tilewidth="8" tileheight="16"/>)", "its tiles are 8x16"},
           {tmx_map(tmx_layer(ring) + tmx_layer(items, R"(offsetx="8")")), "more than half a tile apart"},
           {json_map(R"({"chunks": []})"), "the map is infinite"},
           {tmx_map(tmx_layer("<chunk>1</chunk>")), "the map is infinite"},
           {json_map(json_layer("1, 2")), "2 tiles, but the map is 5x5"},
           {tmx_map(tmx_layer("1,x")), "'x' is not the number of a tile"},
           {json_map(R"({"width": 100000, "height": 100000, "data": []})"), "the limit is 128x128"},
           {json_map(""), "no layer of tiles"}})
    EXPECT_THAT(problems_of(read_map(map)), ElementsAre(HasSubstr(cause))) << map;
}

TEST(TiledMaps, AreNotReadByTheEngineAloneWhichSaysHowToConvertOne) {
  EXPECT_THAT(problems_of(parse_maze(json_map(json_layer(ring)), "m")), ElementsAre(HasSubstr("wakka maze convert")));
}

}  // namespace wakka
