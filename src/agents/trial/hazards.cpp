#include "agents/trial/hazards.hpp"

#include <algorithm>
#include <map>

#include "agents/bots/bot.hpp"
#include "agents/search/solver.hpp"
#include "core/message.hpp"
#include "maze/distances.hpp"
#include "maze/report.hpp"

namespace wakka {
namespace {

enum class Hazard : std::uint8_t { caught_at_once, never_clears, clears_itself, no_win };

/// Each takes the names of games.
constexpr std::array hazard_words{
    msgid("a ghost starts so near that the player is caught at once in {0}; move their starts apart"),
    msgid("the player cannot move and so never clears the board in {0}; add a second cell"),
    msgid("a player who never moves clears the board in {0}; add dots that lie off the fruit spot and out of the "
          "player's way"),
    msgid("the solver finds no way to clear the board without a death in {0}; add a loop, an energizer or more room"),
};

/// Plays until the player is caught or clears the board.
template <class Choose>
Counters play_out(Game game, std::int64_t ticks, Choose choose) {
  while (game.tick() < ticks && game.counters().deaths + game.counters().levels_cleared == 0) game.step(choose(game));
  return game.counters();
}

Counters hold_until_decided(const Game& start, Input stick, std::int64_t ticks) {
  return play_out(start, ticks, [stick](const Game& /*game*/) { return stick; });
}

std::optional<Hazard> plain_hazard(const Game& start) {
  constexpr std::array sticks{Input::none, Input::right, Input::down, Input::left, Input::up};
  constexpr int ticks_for_a_cherry = 2000;  // In Chomper one comes every hundred or so, and takes the dot under it.
  const int one_cell = start.info().ticks_per_cell;
  if (std::ranges::all_of(sticks, [&](Input stick) { return hold_until_decided(start, stick, one_cell).deaths > 0; }))
    return Hazard::caught_at_once;
  if (hold_until_decided(start, Input::none, ticks_for_a_cherry).levels_cleared > 0) return Hazard::clears_itself;
  if (start.maze()->exits(start.maze()->player_start().tile).empty()) return Hazard::never_clears;
  return std::nullopt;
}

int cells_in(const Game& game) { return game.maze()->width() * game.maze()->height(); }

/// The greedy bot is far quicker than the solver, and often good enough.
std::optional<std::int64_t> cleared_by_greed(const Game& start) {
  const auto bot = make_bot(start, {"greedy"});
  const Counters end = play_out(start, std::int64_t{start.info().ticks_per_cell} * (300 + 3 * cells_in(start)),
                                [&](const Game& game) { return bot->choose(game); });
  return end.levels_cleared > 0 ? std::optional(end.ticks) : std::nullopt;
}

/// Returns whether the search came to its end. Its limit is in steps, so that every machine gives the same answer.
bool search_for_a_win(const Game& start, Proof proof, int threads, const Progressing& progress, Trial& trial) {
  const bool is_quick = proof == Proof::quick;
  if (is_quick) trial.solved_in = cleared_by_greed(start);
  if (trial.solved_in) return true;
  const std::int64_t steps = (is_quick ? 4'000'000 : 200'000'000) / std::max(cells_in(start), 400);
  std::int64_t steps_left = steps;
  const auto report = [&] {
    return concat("the solver plays ", start.info().title, ", ", 100 - 100 * steps_left / steps, "% of its steps used");
  };
  solve({.setup = start.setup(),
         .threads = threads,
         .attempts = is_quick ? 2 : 4,
         .solved_board = [&](const Game& game, const auto& /*inputs*/) { trial.solved_in = game.tick(); },
         .keep_going =
             [&](const auto& /*solvers_own*/) {
               if (progress) progress(report);
               return --steps_left > 0;
             }});
  return steps_left > 0;
}

/// "Trail, Pocket and Chomper".
std::string titles_of(const std::vector<std::string_view>& games, std::string_view all = msgid("every game")) {
  if (games.size() == all_games().size()) return tr(all);
  std::vector<std::string> titles;
  titles.reserve(games.size());
  for (const std::string_view game : games) titles.push_back(tr(game_named(game).title));
  const std::string last = std::exchange(titles.back(), "");
  return games.size() == 1 ? last : tr("{0} and {1}", listed(titles), last);
}

/// Whether a ghost that only steps towards the player gets to the corridors, with the player standing anywhere.
bool can_home_in(const Maze& maze, Tile start) {
  for (const Direction across : {Direction::left, Direction::right}) {
    for (const Direction along : {Direction::up, Direction::down}) {
      Grid<char> seen(maze.width(), maze.height());
      for (std::vector<Tile> ahead{start}; !ahead.empty();) {
        const Tile tile = ahead.back();
        ahead.pop_back();
        const bool is_a_tunnel_mouth = maze.plan().cells.on_edge(tile) && maze[tile].food == Food::none &&
                                       maze.exits(tile).size() == 2 && maze.plan().wraps;
        if (is_a_tunnel_mouth && tile != start) continue;
        if (maze.reachable(tile)) return true;
        for (const Direction way : {across, along}) {
          const Tile next = tile.moved(way);
          if (maze.ghost_exits(tile).has(way) && maze.contains(next) && std::exchange(seen[next], 1) == 0)
            ahead.push_back(next);
        }
      }
    }
  }
  return false;
}

/// The check has warned of those that are walled off in every game.
void warn_of_trapped_ghosts(MazeFile& file, const Game& start, std::size_t ghosts) {
  const Maze& maze = *start.maze();
  const Distances from_player(maze, maze.player_start().tile, Walker::ghost);
  for (std::size_t ghost = 0; ghost < ghosts && start.info().ghosts_only_home_in; ++ghost) {
    const Tile tile = maze.plan().ghosts[ghost].tile;
    if (!from_player.reaches(tile) || can_home_in(maze, tile)) continue;
    file.caution(file.ghost_places[ghost],
                 tr("in {0} this ghost never leaves the house, since it only steps towards the player; give it a "
                    "straight way out",
                    tr(start.info().title)),
                 {start.info().name});
  }
}

/// "; Arcade, Trail and Pocket use 4 ghosts, and Chomper uses 2", or nothing if all of them play in every game.
std::string ghosts_in_play(const std::vector<Trial>& trials, std::size_t starts) {
  std::map<std::size_t, std::vector<std::string_view>, std::greater<>> games_with;
  for (const Trial& trial : trials) games_with[trial.ghosts].push_back(trial.game->name);
  std::vector<std::string> parts;
  for (const auto& [ghosts, games] : games_with) {
    if (ghosts < starts)
      parts.push_back(concat(titles_of(games), games.size() > 1 ? " use " : " uses ", ghosts,
                             parts.empty() ? " of the ghosts" : ""));
  }
  return parts.empty() ? "" : "; " + join(parts, ", and ");
}

}  // namespace

std::vector<Trial> try_in_every_game(MazeFile& file, Proof proof, int threads, const Progressing& progress) {
  if (file.has_errors()) return {};
  const MazePtr maze = std::make_shared<Maze>(file.plan);
  std::vector<Trial> trials;
  std::array<std::vector<std::string_view>, hazard_words.size()> games_with;
  for (const GameInfo* info : all_games()) {
    const Game start({.game = std::string(info->name), .mazes = {maze}});
    Trial& trial = trials.emplace_back(Trial{info, start.cast().ghosts().size()});
    warn_of_trapped_ghosts(file, start, trial.ghosts);
    std::optional<Hazard> hazard = plain_hazard(start);
    const bool may_be_won = !hazard || hazard == Hazard::clears_itself;
    if (may_be_won && proof != Proof::none && search_for_a_win(start, proof, threads, progress, trial) &&
        !trial.solved_in)
      hazard = hazard.value_or(Hazard::no_win);
    trial.has_a_hazard = hazard.has_value();
    if (hazard) games_with[static_cast<std::size_t>(*hazard)].push_back(info->name);
  }
  for (std::size_t hazard = 0; hazard < games_with.size(); ++hazard) {
    if (const std::vector<std::string_view>& games = games_with[hazard]; !games.empty())
      file.caution(file.player_place, tr(hazard_words[hazard], titles_of(games)), games);
  }
  if (file.plan.ghosts.size() > max_ghosts)
    file.caution(file.ghost_places[max_ghosts],
                 tr("only the first {0} of the {1} ghosts play in any game", max_ghosts, file.plan.ghosts.size()));
  return trials;
}

std::string verdict_of(const std::vector<Trial>& trials) {
  std::array<std::vector<std::string_view>, 3> games;
  auto& [sound, flawed, unproved] = games;
  for (const Trial& trial : trials) {
    if (trial.has_a_hazard) {
      flawed.push_back(trial.game->name);
    } else {
      (trial.solved_in ? sound : unproved).push_back(trial.game->name);
    }
  }
  std::vector<std::string> parts;
  if (!sound.empty()) parts.push_back("plays in " + titles_of(sound));
  if (!flawed.empty()) parts.push_back("does not play properly in " + titles_of(flawed, "any game"));
  if (!unproved.empty())
    parts.push_back(concat("is not proved in ", titles_of(unproved, "any game"), ", where the search was cut short"));
  return join(parts, "; ");
}

std::string describe_trials(const MazeFile& file, std::string_view source, const std::vector<Trial>& trials) {
  return describe_check(file, source, verdict_of(trials) + ghosts_in_play(trials, file.plan.ghosts.size())) +
         picture_of_proposal(file);
}

}  // namespace wakka
