#include "replay/pattern/pattern_maker.hpp"

#include <utility>

#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {
namespace {

/// The ticks from one change of heading to the next.
struct Leg {
  Game from;
  std::span<const Input> inputs;
};

bool look_alike(const Game& a, const Game& b) {
  return a.fingerprint() == b.fingerprint() && a.cast().player().facing == b.cast().player().facing;
}

bool repeats(const Pattern& moves, const Leg& leg) {
  Game original = leg.from;
  Game repeated = leg.from;
  PatternPlayer pattern_player(moves);
  for (const Input input : leg.inputs) {
    original.step(input);
    repeated.step(pattern_player.choose(repeated));
    if (!look_alike(original, repeated)) return false;
  }
  return true;
}

Pattern exactly(const Leg& leg) {
  Pattern moves;
  Game game = leg.from;
  for (const Input input : leg.inputs) {
    if (stick_counts(game)) {
      if (moves.empty() || moves.back().input != input) moves.push_back({Move::Kind::hold, input});
      ++moves.back().ticks;
    }
    game.step(input);
  }
  return moves;
}

Pattern as_turn_if_possible(const Leg& leg) {
  Game game = leg.from;
  Tile tile = game.cast().player().tile;
  int ticks_in_tile = 0;
  for (const Input input : leg.inputs.first(leg.inputs.size() - 1)) {
    ticks_in_tile += stick_counts(game) ? 1 : 0;
    game.step(input);
    if (std::exchange(tile, game.cast().player().tile) != game.cast().player().tile) ticks_in_tile = 0;
  }
  const Direction before = game.cast().player().heading;
  game.step(leg.inputs.back());
  const Direction after = game.cast().player().heading;
  if (after == before) return repeats({}, leg) ? Pattern{} : exactly(leg);
  for (const auto& [where, delay] : {std::pair{tile, 0}, {tile.moved(before), 0}, {tile, ticks_in_tile}}) {
    const Move turn{Move::Kind::turn, push(after), where + leg.from.first_tile(), delay};
    // A stick pushed a cell too soon repeats the turn too, but names the wrong place and fails if it is late.
    const bool is_there = is_possible(turn, leg.from) || !leg.from.maze()->contains(where);
    if (is_there && repeats({turn}, leg)) return {turn};
  }
  return exactly(leg);
}

Pattern pattern_for_board(const Leg& board) {
  Pattern moves;
  Game game = board.from;
  Leg leg = board;
  for (std::size_t done = 0, length = 1; done < board.inputs.size(); ++done, ++length) {
    const Direction heading = game.cast().player().heading;
    game.step(board.inputs[done]);
    if (game.cast().player().heading == heading && done + 1 < board.inputs.size()) continue;
    leg.inputs = board.inputs.subspan(done + 1 - length, length);
    for (const Move& move : as_turn_if_possible(leg)) moves.push_back(move);
    leg.from = game;
    length = 0;
  }
  return !moves.empty() && repeats(moves, board) ? moves : exactly(board);
}

}  // namespace

Pattern make_pattern(const Game& start, std::span<const Input> inputs) {
  Pattern pattern;
  Game game = start;
  while (!inputs.empty()) {
    const Game from = game;
    std::size_t length = 0;
    Events events;
    while (length < inputs.size() && !events.has(Event::level_cleared) && !events.has(Event::caught))
      events = game.step(inputs[length++]);
    const Pattern board = pattern_for_board({from, inputs.first(length)});
    if (!pattern.empty() && !board.empty()) pattern.push_back({Move::Kind::next_board});
    pattern.insert(pattern.end(), board.begin(), board.end());
    inputs = inputs.subspan(events.has(Event::caught) ? inputs.size() : length);
    for (; !inputs.empty() && !stick_counts(game); inputs = inputs.subspan(1)) game.step(inputs.front());
  }
  return pattern;
}

std::string make_pattern_text(const Game& start, std::span<const Input> inputs) {
  return to_text(make_pattern(start, inputs), pattern_file_comment, start.setup());
}

}  // namespace wakka
