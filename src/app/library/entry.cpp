#include "app/library/entry.hpp"

#include "app/patterns/pattern_launch.hpp"
#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/convert.hpp"
#include "maze/formats/native.hpp"
#include "maze/reading.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_path.hpp"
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
  const Game game(setup.solo());
  entry.is_solo = setup.is_solo();
  Label& label = entry.label;
  if (setup.endless_lives && label.kind == GameKind::real) label.kind = GameKind::practice;
  if (setup.versus) label.kind = GameKind::versus;
  const std::string points = label.points ? with_commas(*label.points) : "";
  const std::string result(trim(concat(game.info().title, ' ', label.scores.empty() ? points : label.scores)));
  const std::string time = time_in(entry.file.stem().string());
  if (!time.empty()) entry.name = result;
  std::vector<std::string> details{time, time.empty() || !label.name.empty() ? result : ""};
  std::erase(details, "");
  entry.detail = join(details, ", ");

  std::vector<std::string_view> tags;
  if (entry.home == Entry::Home::kept) tags.emplace_back("kept");
  if (label.kind != GameKind::real) tags.push_back(game_kind_names[static_cast<std::size_t>(label.kind)]);
  if (setup.take_turns) tags.emplace_back("turns");
  if (setup.seated_ghosts.any() && !setup.versus) tags.emplace_back("ghost bot");
  if (label.unfinished) tags.emplace_back("unfinished");
  entry.tag = join(tags, ", ");
  entry.picture = std::make_shared<Scene>(opening_of(game));
}

void describe_pattern(Entry& entry) {
  const PatternFile file = parse_pattern_file(entry.read(), "");
  const std::optional<Setup> setup = setup_for(file);
  const Game game(setup.value_or(Setup{}));
  entry.detail = concat(
      setup ? concat(game.info().title, file.setup ? ", level " : ", clears level ", game.status().level, ", ") : "",
      counted(std::ssize(file.moves), "move"));
  Scene scene = opening_of(game);
  scene.food = {};
  const bool is_only_letters = std::ranges::count(file.moves, Move::Kind::way_out, &Move::kind) > 0 && !setup;
  if (!file.lacks_its_maze && !is_only_letters) {
    const PatternPath path(game, boards_of(fitted(file.moves, game, "")).front());
    std::vector<Tile> cells;
    for (const PatternPath::Visit& visit : path.visits()) cells.push_back(visit.cell);
    scene.mark_path(cells, Ink::good);
  }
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

}  // namespace wakka
