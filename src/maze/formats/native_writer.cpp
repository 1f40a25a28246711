#include <algorithm>

#include "core/text.hpp"
#include "core/user_text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/native_characters.hpp"

namespace wakka {
namespace {

char character_of(Cell cell) {
  cell.fences = {};
  if (cell.food == Food::energizer) return 'o';
  if (cell.slow) cell.no_up = false;
  const auto known = std::ranges::find(cell_characters, cell, &CellCharacter::cell);
  return known == cell_characters.end() ? '#' : known->character;
}

class NativeWriter {
 public:
  explicit NativeWriter(const MazePlan& plan) : plan_(plan), scale_(plan.thin_walls ? 2 : 1) {
    characters_.reset(plan.width() * scale_ + scale_ - 1, plan.height() * scale_ + scale_ - 1, '+');
    plan.cells.for_each_tile([&](Tile tile) {
      characters_[place_of(tile)] = character_of(plan.cells[tile]);
      if (plan.thin_walls) draw_fences(tile);
    });
  }

  std::string write() {
    text_ = concat("format: ", native_maze_version, '\n');
    if (!plan_.name.empty()) add_field("name", plan_.name);
    if (plan_.colours.dot) add_field("dot-colour", to_text(*plan_.colours.dot));
    if (plan_.colours.outline) add_field("outline-colour", to_text(*plan_.colours.outline));
    if (plan_.colours.wall) add_field("wall-colour", to_text(*plan_.colours.wall));
    if (plan_.thin_walls) add_field("walls", "thin");
    if (!plan_.wraps) add_field("tunnels", "no");
    if (plan_.player) add_starts("player", {*plan_.player});
    add_starts("ghosts", plan_.ghosts);
    if (plan_.fruit) add_starts("fruit", {*plan_.fruit});
    characters_.for_each_tile([&](Tile at) {
      if (at.x == 0) text_ += '\n';
      const bool at_an_end = at.x == 0 || at.x == characters_.width() - 1;  // where a space would be stripped
      text_ += characters_[at] == ' ' && at_an_end ? '_' : characters_[at];
    });
    return text_ + '\n';
  }

 private:
  Tile place_of(Tile tile) const { return {tile.x * scale_ + scale_ - 1, tile.y * scale_ + scale_ - 1}; }
  void add_field(std::string_view key, std::string_view value) { text_ += concat(key, ": ", value, '\n'); }

  void draw_fences(Tile tile) {
    for (const Direction side : all_directions) {
      char& character = characters_[place_of(tile).moved(side)];
      if (plan_.cells[tile].fences.has(side)) character = is_horizontal(side) ? '|' : '-';
      if (character == '+') character = ' ';
    }
  }

  /// Starts go into the grid if that loses nothing, and into the header otherwise.
  void add_starts(std::string_view key, const std::vector<Start>& starts) {
    bool fit = true;
    Tile previous{-1, 0};
    std::vector<std::string> places;
    for (const auto& [tile, between] : starts) {
      const bool in_reading_order = std::pair(previous.y, previous.x) < std::pair(tile.y, tile.x);
      fit = fit && !between && in_reading_order && tile.y > 0 && plan_.cells.contains(tile) &&
            characters_[place_of(tile)] == ' ';
      previous = tile;
      places.push_back(concat(tile.x, between ? ".5," : ",", tile.y));
    }
    if (!fit) {
      add_field(key, join(places, " "));
      return;
    }
    for (const Start& start : starts) characters_[place_of(start.tile)] = upper_case(key).front();
  }

  const MazePlan& plan_;
  int scale_;
  Grid<char> characters_;
  std::string text_;
};

}  // namespace

std::string write_native_maze(const MazePlan& plan) { return NativeWriter(plan).write(); }

std::string write_commented_maze(const MazePlan& plan) {
  MazePlan saved = plan;
  if (!plan.name_bytes.empty() && printable(plan.name_bytes) == plan.name) saved.name = plan.name_bytes;
  std::string text = write_native_maze(saved);
  return plan.comments.empty() ? text : text.insert(text.find('\n') + 1, join(plan.comments, "\n") + '\n');
}

}  // namespace wakka
