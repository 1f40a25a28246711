#include "replay/pattern/pattern_run.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "replay/pattern/fitting.hpp"

namespace wakka {
namespace {

std::string place_of(const Game& game, const Figure& figure) {
  const Tile tile = tile_under(figure.spot) + game.first_tile();
  return concat(tile.x, ',', tile.y);
}

std::string with_what_is_left(const std::string& ending, const Game& game, const PatternPlayer& player) {
  const Move* move = player.pending();
  const int dots = game.status().food_left;
  if (move == nullptr)
    return tr_n("{1}, with {0} dot left and no more moves.", "{1}, with {0} dots left and no more moves.", dots,
                ending);
  const std::string next = move->line > 0 ? tr("{0} on line {1}", to_text(*move), move->line) : to_text(*move);
  const std::string words = tr_n("{1}, with {0} dot left; the next move was {2}",
                                 "{1}, with {0} dots left; the next move was {2}", dots, ending, next);
  const bool impossible = move->kind == Move::Kind::turn && !is_possible(*move, game);
  return impossible ? tr("{0}, where this maze has no such turn.", words) : as_sentence(words);
}

/// Asks the picture, which keeps everyone where it happened even in a game that has already put them back.
std::string describe_the_catch(const Game& game) {
  Scene scene;
  game.describe(scene);
  const Figure& player = scene.cast.player();
  const Figure ghost = std::ranges::min(scene.cast.ghosts(), {}, [&](const Figure& any) {
    return std::pair(!any.dangerous(), squared_distance(any.spot, player.spot));
  });
  return tr("Caught by {0} at {1} on tick {2}", tr(game.info().ghost_names[ghost.number]), place_of(game, player),
            game.tick() - 1);
}

std::string verdict_on(PatternEnd end, const Game& game, const PatternPlayer& player) {
  if (end == PatternEnd::cleared)
    return tr_n("Cleared {1} without a death, in {0} tick.", "Cleared {1} without a death, in {0} ticks.", game.tick(),
                player.boards() == 1 ? tr("the board") : tr_n("{0} board", "{0} boards", player.boards()));
  if (end == PatternEnd::caught) return with_what_is_left(describe_the_catch(game), game, player);
  return with_what_is_left(tr("Did not clear the board: stopped at {0}", place_of(game, game.cast().player())), game,
                           player);
}

void count_turns(Game game, PatternRun& run) {
  for (const Input input : run.inputs) {
    const Direction before = game.cast().player().heading;
    const bool steers = stick_counts(game);
    const int level = game.status().level;
    const Events events = game.step(input);
    const Direction after = game.cast().player().heading;
    run.fruits += events.has(Event::fruit_eaten) ? 1 : 0;
    // Some games put the player back on the start in the very tick that ends a life or a level.
    if (!steers || after == before || push(after) != input || game.status().level != level) continue;
    ++run.turns;
    run.reversals += after == opposite(before) ? 1 : 0;
  }
}

}  // namespace

PatternRun run_pattern(Game& game, const Pattern& pattern, std::int64_t last_tick) {
  const Game start = game;
  PatternPlayer player(pattern);
  PatternRun run;
  run.end = game.visit([&](auto& match) {
    return play_out(match, player, start.counters().levels_cleared + player.boards(), last_tick,
                    [&](Input input) { run.inputs.push_back(input); });
  });
  count_turns(start, run);
  run.verdict = verdict_on(run.end, game, player);
  if (const std::string advice = advice_on_rows(pattern, start); !advice.empty() && run.end != PatternEnd::cleared)
    run.verdict += ' ' + advice;
  while (run.end == PatternEnd::caught && !game.status().playing && !game.status().over && game.tick() < last_tick)
    game.step(run.inputs.emplace_back(Input::none));
  return run;
}

std::optional<std::int64_t> early_end_of(const Pattern& pattern, Game game) {
  PatternPlayer player(pattern);
  std::optional<std::int64_t> last_move;
  const PatternEnd end = game.visit([&](auto& match) {
    return play_out(match, player, match.counters.levels_cleared + player.boards(),
                    match.counters.ticks + max_recorded_ticks, [&](Input) {
                      if (!last_move && player.pending() == nullptr) last_move = match.counters.ticks - 1;
                    });
  });
  return end == PatternEnd::cleared ? std::nullopt : last_move;
}

std::vector<int> levels_that_suit(const Pattern& pattern, Setup setup) {
  constexpr std::int64_t longest_try = 20'000;
  std::multimap<std::int64_t, int> by_ticks;
  for (setup.level = 1; setup.level <= std::ssize(arcade::levels); ++setup.level) {
    Game game(setup);
    PatternPlayer player(pattern);
    if (play_out(game, player, 1, longest_try) == PatternEnd::cleared) by_ticks.emplace(game.tick(), setup.level);
  }
  std::vector<int> levels;
  for (const auto& [ticks, level] : by_ticks) levels.push_back(level);
  return levels;
}

std::optional<Setup> setup_for(const PatternFile& file) {
  if (file.setup) return file.setup;
  try {
    const std::vector<int> levels = levels_that_suit(fitted(file.moves, Game({}), ""), {});
    return levels.empty() ? std::nullopt : std::optional(Setup{.level = levels.front()});
  } catch (const Error&) {
    return std::nullopt;  // It is for some other maze.
  }
}

}  // namespace wakka
