#include "tiled/tiled.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "tiled/tile_data.hpp"
#include "tiled/xml.hpp"

namespace wakka {
namespace {

using Json = nlohmann::json;

/// A TMX map, group or layer as Tiled would write it in JSON.
Json as_json(const XmlElement& element) {
  Json json = Json::object();
  for (const auto& [key, value] : element.attributes) {
    const bool is_a_number = parse_number<std::int64_t>(value.substr(0, value.find('.'))) && Json::accept(value);
    json[key] = is_a_number ? Json::parse(value) : Json(value);
  }
  json["visible"] = json.value("visible", 1) != 0;
  for (const XmlElement& child : element.children) {
    if (child.name == "layer" || child.name == "group" || child.name == "objectgroup")
      json["layers"].push_back(as_json(child));
    if (child.name == "object") json["objects"].push_back(0);
    if (child.name != "data") continue;
    for (const auto& [key, value] : child.attributes) json[key] = value;
    json["data"] = json.contains("encoding") ? Json(child.text) : Json::array();
    for (const XmlElement& tile : child.children) {
      if (tile.name == "chunk") json["chunks"] = true;
      if (json["data"].is_array()) json["data"].push_back(as_json(tile).value("gid", Json(0)));
    }
  }
  return json;
}

/// Lays each layer that can be seen over those before it.
class MapReader {
 public:
  explicit MapReader(const Json& map) : side_(map.value("tilewidth", 0.0)) {
    if (const std::string shape = map.value("orientation", "orthogonal"); shape != "orthogonal")
      throw Error(tr("it is {0}, and a maze needs square cells in rows and columns", quote(shape)));
    if (map.value("tileheight", side_) != side_)
      throw Error(tr("its tiles are {0}x{1}, and a maze needs square cells", map["tilewidth"].dump(),
                     map["tileheight"].dump()));
    add_layers(map, 0, 0, 0);
    if (layers_ == 0) throw Error(tr("it has no layer of tiles that can be seen"));
  }

  SignGrid grid() {
    constexpr std::uint32_t without_flips = 0x0FFF'FFFF;
    auto next = topmost_.begin();
    grid_.cells.for_each_tile([&](Tile tile) {
      grid_.set(tile, concat(*next++ & without_flips), {tile.y + 1, tile.x + 1});
    });
    if (layers_ > 1) warn(tr("of the map's {0} layers, each cell has the topmost tile", layers_));
    if (objects_ > 0)
      warn(tr_n("only tiles are read, and not the map's {0} object",
                "only tiles are read, and not the map's {0} objects", objects_));
    return std::move(grid_);
  }

 private:
  void warn(std::string message) {
    grid_.problems.push_back({.severity = Severity::warning, .message = std::move(message), .is_about_it_all = true});
  }

  void add_layers(const Json& group, int depth, double right, double down) {
    constexpr int deepest = 16;
    if (depth > deepest) throw Error(tr("its groups of layers are nested deeper than the limit of {0}", deepest));
    if (!group.contains("layers")) return;
    for (const Json& layer : group["layers"]) {
      if (!layer.value("visible", true) || layer.value("opacity", 1.0) <= 0) continue;
      const double x = right + layer.value("offsetx", 0.0);
      const double y = down + layer.value("offsety", 0.0);
      add_layers(layer, depth + 1, x, y);
      if (layer.contains("objects")) objects_ += std::ssize(layer["objects"]);
      if (layer.contains("chunks")) throw Error(tr("the map is infinite; in Tiled's map properties, turn that off"));
      if (layer.contains("data")) add_tiles(layer, x, y);
    }
  }

  void add_tiles(const Json& layer, double x, double y) {
    constexpr int most_layers = 256;
    const auto width = layer.at("width").get<std::int64_t>();
    const auto height = layer.at("height").get<std::int64_t>();
    if (++layers_ > most_layers) throw Error(tr("it has more layers than the limit of {0}", most_layers));
    if (layers_ == 1) {
      if (const std::string fault = fault_of_size(width, height); !fault.empty()) throw Error(fault);
      grid_.cells.reset(static_cast<int>(width), static_cast<int>(height));
      grid_.places.reset(grid_.cells.width(), grid_.cells.height());
      topmost_.resize(static_cast<std::size_t>(width * height));
      offset_ = {x, y};
    }
    if (2 * std::max(std::abs(x - offset_.first), std::abs(y - offset_.second)) > side_)
      throw Error(tr("its layers lie more than half a tile apart; in Tiled, set their offsets to 0"));
    const Json& data = layer["data"];
    const std::vector<std::uint32_t> tiles =
        data.is_string() ? decode_tiles(data.get<std::string>(), layer.value("encoding", "base64"),
                                        layer.value("compression", ""), topmost_.size())
                         : data.get<std::vector<std::uint32_t>>();
    if (tiles.size() != topmost_.size() || width != grid_.cells.width()) {
      throw Error(
          tr_n("the layer {1} has {0} tile, but the map is {2}x{3}",
               "the layer {1} has {0} tiles, but the map is {2}x{3}", std::ssize(tiles),
               quote(layer.contains("name") && layer["name"].is_string() ? layer.value("name", "") : concat(layers_)),
               grid_.cells.width(), grid_.cells.height()));
    }
    for (std::size_t at = 0; at < tiles.size(); ++at) topmost_[at] = tiles[at] == 0 ? topmost_[at] : tiles[at];
  }

  double side_;  ///< Of a tile, in pixels.
  SignGrid grid_{.format = "tiled"};
  std::vector<std::uint32_t> topmost_;
  std::pair<double, double> offset_;  ///< Of the lowest layer.
  int layers_ = 0;
  std::int64_t objects_ = 0;
};

SignGrid refused(std::string_view why) {
  return {.problems = {{Severity::error, {}, tr("this Tiled map cannot be read: {0}", why)}}, .format = "tiled"};
}

}  // namespace

SignGrid read_tiled_map(std::string_view text) {
  const bool is_json = trim(text).starts_with('{');
  try {
    return MapReader(is_json ? Json::parse(text) : as_json(parse_xml(text))).grid();
  } catch (const Json::parse_error& error) {
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    return refused(error.byte > text.size() ? tr("its JSON is cut off on line {0}", line)
                                            : tr("its JSON is damaged on line {0}", line));
  } catch (const Json::exception& error) {
    const std::string_view why = error.what();
    return refused(tr("its {0} is damaged:{1}", is_json ? "JSON" : "XML",
                      printable(first_characters(why.substr(why.find(']') + 1), 120))));
  } catch (const Error& error) {
    return refused(error.what());
  }
}

}  // namespace wakka
