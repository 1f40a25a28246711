#include "tiled/tiled.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "tiled/xml.hpp"

namespace wakka {
namespace {

struct TileLayer {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::vector<std::uint32_t> tiles;
};

[[noreturn]] void refuse_encoding() {
  throw Error("its tiles are not stored as CSV; in Tiled's map properties, set the tile layer format to CSV");
}

[[noreturn]] void refuse_chunks() { throw Error("the map is infinite; in Tiled's map properties, turn that off"); }

void add_layers(const nlohmann::json& group, int depth, std::vector<TileLayer>& layers) {
  constexpr int deepest = 16;
  if (depth > deepest) throw Error("its groups of layers are nested deeper than the limit of ", deepest);
  for (const nlohmann::json& layer : group.at("layers")) {
    if (!layer.value("visible", true)) continue;
    if (layer.contains("layers")) add_layers(layer, depth + 1, layers);
    if (layer.contains("chunks")) refuse_chunks();
    if (!layer.contains("data")) continue;
    if (layer["data"].is_string()) refuse_encoding();
    layers.push_back({layer.at("width").get<std::int64_t>(), layer.at("height").get<std::int64_t>(),
                      layer["data"].get<std::vector<std::uint32_t>>()});
  }
}

std::vector<TileLayer> layers_of_json(std::string_view text) {
  std::vector<TileLayer> layers;
  try {
    add_layers(nlohmann::json::parse(text), 0, layers);
  } catch (const nlohmann::json::exception& error) {
    const std::string_view why = error.what();
    throw Error("its JSON is damaged:", printable(first_characters(why.substr(why.find(']') + 1), 120)));
  }
  return layers;
}

std::vector<TileLayer> layers_of_tmx(std::string_view text) {
  std::vector<TileLayer> layers;
  for (auto& [attributes, of_the_layer, numbers, has_elements] : layer_data_in(text)) {
    if (of_the_layer["visible"] == "0") continue;
    if (attributes["encoding"] != "csv") refuse_encoding();
    if (has_elements) refuse_chunks();
    TileLayer& layer = layers.emplace_back(
        TileLayer{parse_number(of_the_layer["width"]).value_or(0), parse_number(of_the_layer["height"]).value_or(0)});
    for (const std::string_view word : split(numbers, ',')) {
      const auto tile = parse_number<std::uint32_t>(trim(word));
      if (!tile) throw Error(quote(trim(word)), " is not the number of a tile");
      layer.tiles.push_back(*tile);
    }
  }
  return layers;
}

void fill(SignGrid& grid, const std::vector<TileLayer>& layers) {
  constexpr std::uint32_t without_flips = 0x0FFF'FFFF;
  if (layers.empty()) throw Error("it has no layer of tiles that can be seen");
  const auto [width, height] = std::pair(layers.front().width, layers.front().height);
  if (!grid.make(width, height, {})) return;
  for (const TileLayer& layer : layers) {
    if (std::ssize(layer.tiles) != width * height)
      throw Error("a layer has ", counted(std::ssize(layer.tiles), "tile"), ", but the map is ", width, 'x', height);
  }
  std::size_t at = 0;
  grid.cells.for_each_tile([&](Tile tile) {
    std::uint32_t topmost = 0;
    for (const TileLayer& layer : layers) topmost = layer.tiles[at] == 0 ? topmost : layer.tiles[at];
    grid.set(tile, concat(topmost & without_flips), {tile.y + 1, tile.x + 1});
    ++at;
  });
  if (layers.size() > 1)
    grid.problems.push_back(
        {Severity::warning, {}, concat("of the map's ", layers.size(), " layers, each cell has the topmost tile")});
}

}  // namespace

SignGrid read_tiled_map(std::string_view text) {
  SignGrid grid{.format = "tiled"};
  try {
    fill(grid, trim(text).starts_with('{') ? layers_of_json(text) : layers_of_tmx(text));
  } catch (const Error& error) {
    return {.problems = {{Severity::error, {}, concat("this Tiled map cannot be read: ", error.what())}},
            .format = "tiled"};
  }
  return grid;
}

}  // namespace wakka
