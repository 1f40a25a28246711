#include "replay/pattern/pattern_player.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wakka {
namespace {

std::string place_of(const Game& game, const Figure& figure) {
  const Tile tile = tile_under(figure.spot) + game.first_tile();
  return concat(tile.x, ',', tile.y);
}

std::string what_is_left(const Game& game, const PatternPlayer& pattern_player) {
  const Move* move = pattern_player.pending();
  const std::string left = concat(", with ", counted(game.status().food_left, "dot"), " left");
  if (move == nullptr) return left + " and no more moves";
  const Tile tile = move->tile - game.first_tile();
  const bool impossible = move->kind == Move::Kind::turn &&
                          !(game.maze()->contains(tile) && game.maze()->exits(tile).has(direction_of(move->input)));
  return concat(left, "; the next move was ", to_text(*move), " on line ", move->line,
                impossible ? ", where this maze has no such turn" : "");
}

/// Asks the picture, which keeps everyone where it happened even in a game that has already put them back.
std::string describe_the_catch(const Game& game) {
  Scene scene;
  game.describe(scene);
  const Figure& player = scene.cast.player();
  const Figure ghost = std::ranges::min(scene.cast.ghosts(), {}, [&](const Figure& any) {
    return std::pair(!any.dangerous(), squared_distance(any.spot, player.spot));
  });
  return concat("Caught by ", game.info().ghost_names[ghost.number], " at ", place_of(game, player), " on tick ",
                game.tick() - 1);
}

}  // namespace

bool stick_counts(const Game& game) {
  if (game.status().playing) return game.status().food_left > 0;
  Game next = game;  // The tick that ends a pause may already be one of play.
  next.step(Input::none);
  return next.status().playing;
}

std::optional<Input> PatternPlayer::work_on_turn(const Move& move, const Game& game) {
  const Figure player = game.cast().player();
  const Direction way = direction_of(move.input);
  const Tile tile = move.tile - game.first_tile();
  if (player.heading == way && (pressed_ || player.tile == tile)) return std::nullopt;
  if (player.tile == tile) {
    pressed_ = ticks_++ >= move.ticks;
  } else {
    // The arcade player can enter a tile and turn within one tick, so push early wherever that does no harm.
    const Maze& maze = *game.maze();
    const bool open_here = !maze.contains(player.tile) || maze.exits(player.tile).has(way);
    pressed_ = move.ticks == 0 && !open_here && player.tile.moved(player.heading) == tile &&
               game.info().momentum == Momentum::rolls_on;
  }
  return pressed_ ? move.input : push(player.heading);
}

std::optional<Input> PatternPlayer::work_on(const Move& move, const Game& game) {
  const Input straight_on = push(game.cast().player().heading);
  if (move.kind == Move::Kind::turn) return work_on_turn(move, game);
  if (move.kind == Move::Kind::next_board) {
    if (game.status().level == level_) return straight_on;
    level_ = game.status().level;
    return std::nullopt;
  }
  if (ticks_++ == move.ticks) return std::nullopt;
  if (move.kind == Move::Kind::hold) return move.input;
  return game.info().momentum == Momentum::rolls_on ? straight_on : Input::none;
}

Input PatternPlayer::choose(const Game& game) {
  if (!stick_counts(game)) return Input::none;
  level_ = level_.value_or(game.status().level);
  for (; next_ < pattern_.size(); ++next_) {
    // A board that is cleared early takes its remaining moves with it.
    if (game.status().level != level_ && pattern_[next_].kind != Move::Kind::next_board) continue;
    if (const auto input = work_on(pattern_[next_], game)) return *input;
    ticks_ = 0;
    pressed_ = false;
  }
  return push(game.cast().player().heading);
}

PatternRun run_pattern(Game& game, const Pattern& pattern, std::int64_t last_tick) {
  const int most_ticks_unfed = 400 * game.info().ticks_per_cell + 20 * game.maze()->food_count();
  const auto boards = 1 + std::ranges::count(pattern, Move::Kind::next_board, &Move::kind);
  PatternPlayer pattern_player(pattern);
  PatternRun run;
  const auto step = [&](Input input) {
    run.inputs.push_back(input);
    return game.step(input);
  };
  const Move* last_move = nullptr;
  for (int stuck_for = 0; game.counters().levels_cleared < boards; ++stuck_for) {
    if (std::exchange(last_move, pattern_player.pending()) != pattern_player.pending())
      stuck_for = last_move == nullptr ? 0 : -last_move->ticks;
    run.out_of_ticks = game.tick() >= last_tick;
    if (run.out_of_ticks || stuck_for > most_ticks_unfed) {
      run.verdict = concat("Did not clear the board: stopped at ", place_of(game, game.cast().player()),
                           what_is_left(game, pattern_player), '.');
      return run;
    }
    if (!step(pattern_player.choose(game)).has(Event::caught)) continue;
    run.verdict = concat(describe_the_catch(game), what_is_left(game, pattern_player), '.');
    while (!game.status().playing && !game.status().over && game.tick() < last_tick) step(Input::none);
    return run;
  }
  run.verdict = concat("Cleared ", boards == 1 ? "the board" : counted(boards, "board"), " without a death, in ",
                       counted(game.tick(), "tick"), '.');
  return run;
}

}  // namespace wakka
