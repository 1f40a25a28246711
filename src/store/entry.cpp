#include "store/entry.hpp"

#include "agents/trial/hazards.hpp"
#include "core/error.hpp"
#include "core/message.hpp"
#include "games/conditions.hpp"
#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "maze/formats/formats.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_path.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/stamp.hpp"
#include "tiled/tiled.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

Scene opening_of(const Game& game) {
  Scene scene;
  game.present(scene);
  return whole_maze_scene(std::move(scene));
}

/// The title is short enough for a row on a phone.
void name_the_game(Entry& entry, const Setup& setup) {
  std::vector<std::string> kinds;
  std::vector<std::string> conditions{
      conditions_of({.game = setup.game, .level = setup.level, .lives = setup.lives, .options = setup.options})};
  const auto add = [&](bool applies, std::string kind, const std::string& condition = "") {
    if (applies) kinds.push_back(std::move(kind));
    if (applies) conditions.push_back(condition);
  };
  add(entry.daily.has_value(), tr("daily game"),
      entry.daily ? tr_as("a daily game's date", "of {0}", date_in_words(*entry.daily)) : "");
  add(!entry.label.rival.empty(), tr("race"), tr("against {0}", rival_in_words(entry.label.rival)));
  add(setup.versus.has_value(), tr("versus"));
  add(setup.take_turns, tr("taking turns"));
  add(setup.seated_ghosts.any() && !setup.versus, tr("ghost bot"));
  if (!uses_own_mazes(setup) && !entry.daily) kinds.push_back(mazes_in_words(setup));
  const std::string game = tr(game_named(setup.game).title);
  entry.title = kinds.empty() ? game : tr("{0}: {1}", game, listed(kinds));
  entry.other_conditions = listed(conditions);
}

void describe_maze(Entry& entry) {
  const MazeFile maze = parse_maze(entry.read(), entry.file, with_tiled());
  if (maze.plan.width() == 0 || maze.plan.ghosts.size() > max_ghost_starts) throw Error(tr("it is no maze"));
  entry.name = maze.plan.name.empty() ? tr("Untitled") : maze.plan.name;
  entry.detail = concat(maze.plan.width(), 'x', maze.plan.height());
  if (entry.is_stored()) entry.detail = listed({entry.detail, display_name(entry.file.stem())});
  if (entry.is_stored()) entry.tag = entry.label.unfinished ? tr("unsaved") : tr("yours");
  entry.picture = std::make_shared<Scene>(whole_maze_scene(still_scene(maze.plan)));
}

void put_in_words(Entry& entry, const Setup& setup) {
  entry.is_solo = setup.is_solo();
  Label& label = entry.label;
  entry.daily = date_of_daily(setup);
  if (!entry.daily) entry.conditions = conditions_of(setup);
  name_the_game(entry, setup);
  if (setup.endless_lives && label.kind == GameKind::real) label.kind = GameKind::practice;
  if (setup.versus && label.kind != GameKind::online) label.kind = GameKind::versus;
  const std::string points = label.points ? grouped(*label.points) : "";
  const std::string result(
      trim(concat(tr(game_named(setup.game).title), ' ', label.scores.empty() ? points : label.scores)));
  const std::string time = stamp_in(text_of(entry.file.stem())).value_or(Stamp{}).in_words();
  if (!time.empty()) entry.name = result;
  std::vector<std::string> details{time, time.empty() || !label.name.empty() ? result : ""};
  entry.detail = with_conditions(listed(details), entry.conditions);

  std::vector<std::string> tags;
  if (entry.home == Entry::Home::kept) tags.emplace_back(tr("kept"));
  if (label.kind != GameKind::real) tags.push_back(tr(game_kind_names[static_cast<std::size_t>(label.kind)]));
  if (label.has_waited) tags.push_back(tr(with_waits));
  if (setup.take_turns) tags.emplace_back(tr("turns"));
  if (setup.seated_ghosts.any() && !setup.versus) tags.emplace_back(tr("ghost bot"));
  if (entry.home == Entry::Home::unfinished) tags.emplace_back(tr("unfinished"));
  entry.tag = listed(tags);
}

void describe_replay(Entry& entry) {
  const Setup setup = setup_of_replay(entry.read(), "");
  put_in_words(entry, setup);
  entry.picture = std::make_shared<Scene>(opening_of(Game(setup.solo())));
}

void describe_pattern(Entry& entry) {
  const PatternFile file = parse_pattern_file(entry.read(), "");
  const std::optional<Setup> setup = setup_for(file);
  const Game game(setup.value_or(Setup{}));
  const int level = game.status().level;
  entry.detail = tr_n("{0} move", "{0} moves", file.moves.size());
  if (setup)
    entry.detail = listed(
        {tr(game.info().title), file.setup ? tr("level {0}", level) : tr("clears level {0}", level), entry.detail});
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

void describe_series(Entry& entry) {
  const Series series = read_series(entry.read(), "");
  entry.name = series.name;
  entry.detail = tr_n("{0} maze", "{0} mazes", std::ssize(series.mazes));
  if (entry.is_stored()) entry.tag = tr("yours");
  entry.picture = std::make_shared<Scene>(whole_maze_scene(still_scene(series.mazes.front()->plan())));
}

Entry described_by(void (*describe)(Entry&), Entry entry) {
  entry.name = display_name(entry.file.stem());
  try {
    describe(entry);
  } catch (const Error&) {
    entry.tag = tr("damaged");  // Opening it says how.
  }
  if (!entry.label.name.empty()) entry.name = entry.label.name;
  if (entry.home == Entry::Home::built_in) entry.tag = tr("built in");
  return entry;
}

}  // namespace

std::string Entry::read() const {
  return is_stored() ? read_file(file, shelf == Shelf::replays ? replay_limit : text_limit) : bytes;
}

Entry described(Entry entry) {
  const auto describe = std::array{describe_maze, describe_replay, describe_pattern,
                                   describe_series}[static_cast<std::size_t>(entry.shelf)];
  return described_by(describe, std::move(entry));
}

Entry described_in_words(Entry replay) {
  return described_by([](Entry& entry) { put_in_words(entry, setup_of_replay(entry.read(), "")); }, std::move(replay));
}

MazeFile maze_of(const Entry& entry) {
  MazeFile maze = parse_maze(entry.read(), entry.file, with_tiled());
  if (!entry.label.name.empty()) maze.plan.name = entry.label.name;
  check(maze);
  std::ranges::stable_sort(maze.problems, {}, &Problem::severity);
  return maze;
}

std::string fault_in_text(const MazeFile& maze, std::string_view source) {
  const Problem worst =
      std::ranges::min(maze.problems, {}, [](const Problem& each) { return std::pair(each.severity, each.where); });
  const std::vector<std::string_view> lines = split(maze.text, '\n');
  if (maze.text.empty() || worst.is_about_it_all || worst.where.line > std::ssize(lines))
    return concat(source, ": ", worst.summary());
  return tr("{0}, line {1} {2}: {3}", source, worst.where.line,
            quote(trim(lines[static_cast<std::size_t>(worst.where.line - 1)])), worst.summary());
}

Entry entry_for(const MazePlan& plan) { return described({.bytes = write_commented_maze(without_flaws(plan))}); }

Entry entry_for(const Series& series) { return described({.shelf = Shelf::series, .bytes = write_series(series)}); }

void look_for_hazards(MazeFile& maze) {
  constexpr int most_cells_to_solve = 150;
  try_in_every_game(maze, maze.plan.width() * maze.plan.height() <= most_cells_to_solve ? Proof::quick : Proof::none);
  std::ranges::stable_sort(maze.problems, {},
                           [](const Problem& each) { return std::pair(each.severity, !each.is_a_caution); });
}

}  // namespace wakka
