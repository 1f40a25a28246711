#include "app/library/entry.hpp"

#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/convert.hpp"
#include "maze/formats/native.hpp"
#include "maze/reading.hpp"
#include "replay/pattern/pattern.hpp"
#include "replay/recording/replay_file.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {
namespace {

Scene opening_of(const Game& game) {
  Scene scene;
  game.present(scene);
  return thumbnail(std::move(scene));
}

/// "2031-05-17 20:45" for a name that begins with a `unique_stamp`, and otherwise nothing.
std::string time_in(const std::string& name) {
  const std::vector<std::string_view> parts = split(name, '-');
  if (parts.size() < 5 || !parse_number(parts[0]) || parts[3].size() != 6) return "";
  return printable(concat(first_characters(name, 10), ' ', parts[3].substr(0, 2), ':', parts[3].substr(2, 2)));
}

void describe_maze(Entry& entry) {
  const MazeFile maze = parse_maze(entry.read(), entry.file);
  if (maze.plan.width() == 0 || maze.plan.ghosts.size() > max_ghost_starts) throw Error("it is no maze");
  entry.name = maze.plan.name.empty() ? "Untitled" : maze.plan.name;
  entry.detail = concat(maze.plan.width(), 'x', maze.plan.height());
  if (entry.is_stored()) entry.detail += ", " + display_name(entry.file.stem());
  if (entry.is_stored()) entry.tag = entry.label.unfinished ? "unsaved" : "yours";
  entry.picture = std::make_shared<Scene>(thumbnail(still_scene(maze.plan)));
}

void describe_replay(Entry& entry) {
  const Setup setup = setup_of_replay(entry.read(), "");
  const Game game(setup);
  Label& label = entry.label;
  if (setup.endless_lives && label.kind == GameKind::real) label.kind = GameKind::practice;
  const std::string result = concat(game.info().title, label.points ? ' ' + with_commas(*label.points) : "");
  const std::string time = time_in(entry.file.stem().string());
  if (!time.empty()) entry.name = result;
  std::vector<std::string> details{time, time.empty() || !label.name.empty() ? result : ""};
  std::erase(details, "");
  entry.detail = join(details, ", ");

  std::vector<std::string_view> tags;
  if (entry.home == Entry::Home::kept) tags.emplace_back("kept");
  if (label.kind != GameKind::real) tags.push_back(game_kind_names[static_cast<std::size_t>(label.kind)]);
  if (label.unfinished) tags.emplace_back("unfinished");
  entry.tag = join(tags, ", ");
  entry.picture = std::make_shared<Scene>(opening_of(game));
}

void describe_pattern(Entry& entry) {
  const std::string bytes = entry.read();
  const Pattern pattern = parse_pattern(bytes, "");
  const Game game(setup_of_pattern(bytes));
  Scene scene = opening_of(game);
  scene.food = {};
  Tile last = game.cast().player().tile;
  for (const Move& move : pattern) {
    if (move.kind == Move::Kind::next_board) break;
    const Tile tile = move.tile - game.first_tile();
    if (move.kind != Move::Kind::turn || !scene.maze->contains(tile)) continue;
    if (tile.x == last.x || tile.y == last.y)
      scene.marks.push_back({Mark::Shape::line, Ink::good, centre_of(last), centre_of(tile)});
    last = tile;
  }
  entry.detail = concat(game.info().title, ", level ", game.status().level, ", ", counted(std::ssize(pattern), "move"));
  entry.picture = std::make_shared<Scene>(std::move(scene));
}

}  // namespace

std::string Entry::read() const {
  return is_stored() ? read_file(file, shelf == Shelf::replays ? replay_limit : text_limit) : bytes;
}

Entry described(Entry entry) {
  entry.name = display_name(entry.file.stem());
  try {
    std::array{describe_maze, describe_replay, describe_pattern}[static_cast<std::size_t>(entry.shelf)](entry);
  } catch (const Error&) {
    entry.tag = "damaged";  // Opening it says how.
  }
  if (!entry.label.name.empty()) entry.name = entry.label.name;
  if (entry.home == Entry::Home::built_in) entry.tag = "built in";
  return entry;
}

MazeFile maze_of(const Entry& entry) {
  MazeFile maze = parse_maze(entry.read(), entry.file);
  if (!entry.label.name.empty()) maze.plan.name = entry.label.name;
  check(maze);
  std::ranges::stable_sort(maze.problems, {}, &Problem::severity);
  return maze;
}

Entry entry_for(const MazePlan& plan) { return described({.bytes = write_native_maze(without_flaws(plan))}); }

Setup setup_of_pattern(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const std::vector<std::string_view> words = words_of(std::string_view(text).substr(0, text.find('\n')));
  Setup setup;
  if (words.size() < 6 || words[1] != "wakka" || words[4] != "--level") return setup;
  if (std::ranges::count(all_games(), words[3], &GameInfo::name) > 0) setup.game = words[3];
  setup.level = std::clamp(parse_number(words[5]).value_or(1), 1, max_level);
  return setup;
}

}  // namespace wakka
