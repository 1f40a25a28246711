#include "maze/maze_file.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {

void MazeFile::report(Severity severity, Location where, std::string message, Problem::Kind kind) {
  std::size_t& count = reported[static_cast<std::size_t>(severity)];
  if (++count > most_of_each) return;
  problems.push_back({severity, where,
                      count == most_of_each ? tr("{0}; further ones are not listed", message) : std::move(message),
                      kind});
}

void MazeFile::add_fruit(Start start, Location where) {
  if (plan.fruit) error(where, tr("a second fruit spot; the first is on line {0}", fruit_place.line));
  plan.fruit = start;
  fruit_place = where;
}

void MazeFile::set_name(std::string_view bytes, Location where) {
  constexpr std::size_t longest = 200;
  plan.name = printable(first_characters(bytes, longest));
  plan.name_bytes.clear();
  if (to_utf8(code_points(bytes)) == bytes) return;
  plan.name_bytes = bytes.substr(0, longest);
  std::ranges::replace_if(
      plan.name_bytes, [](unsigned char byte) { return byte < ' '; }, '?');
  plan.name = printable(plan.name_bytes);
  warn(where, tr("the name is not UTF-8, so it shows as {0}; saving keeps its bytes", quote(plan.name)));
}

bool MazeFile::make_grid(std::int64_t width, std::int64_t height, Location where) {
  if (std::string fault = fault_of_size(width, height); !fault.empty()) {
    error(where, std::move(fault), std::min(width, height) < 1 ? Problem::Kind::no_grid : Problem::Kind::other);
    return false;
  }
  plan.cells.reset(static_cast<int>(width), static_cast<int>(height));
  places.reset(plan.width(), plan.height(), where);
  return true;
}

void MazeFile::add_player(Start start, Location where) {
  if (plan.player) {
    flaw(where, tr("a second player start; the first is on line {0}", player_place.line));
    return;
  }
  plan.player = start;
  player_place = where;
}

void MazeFile::add_ghost(Start start, Location where) {
  if (plan.ghosts.size() == max_ghost_starts)
    error(where, tr("more ghost starts than the limit of {0}", max_ghost_starts));
  plan.ghosts.push_back(start);
  ghost_places.push_back(where);
}

MazeFile as_maze_file(MazePlan plan) {
  const auto place_of = [](Tile tile) { return Location{tile.y + 1, tile.x + 1}; };
  MazeFile file;
  file.plan = std::move(plan);
  file.places.reset(file.plan.width(), file.plan.height());
  file.places.for_each_tile([&](Tile tile) { file.places[tile] = place_of(tile); });
  if (file.plan.player) file.player_place = place_of(file.plan.player->tile);
  if (file.plan.fruit) file.fruit_place = place_of(file.plan.fruit->tile);
  for (const Start& ghost : file.plan.ghosts) file.ghost_places.push_back(place_of(ghost.tile));
  return file;
}

}  // namespace wakka
