#include "replay/pattern/fitting.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "replay/pattern/junctions.hpp"

namespace wakka {
namespace {

std::string ways_in_words(Directions ways) {
  std::vector<std::string> names;
  for (int at = 0; at < ways.size(); ++at) names.push_back(tr(name_of(ways.nth(at))));
  return names.empty() ? tr("nowhere") : join(names, concat(' ', tr("or"), ' '));
}

/// Follows the moves of one board from junction to junction.
class Fitter {
 public:
  Fitter(const Game& start, std::string_view source)
      : game_(start),
        source_(source),
        heading_(start.cast().player().heading),
        junction_(junction_from(*start.maze(), start.maze()->nearest_cell(start.cast().player().tile), heading_)) {}

  void add(const Move& move) {
    if (move.kind == Move::Kind::way_out) {
      add_way_out(move);
      return;
    }
    moves.push_back(move);
    if (move.kind == Move::Kind::turn && is_possible(move, game_)) {
      leave(move.tile - game_.first_tile(), direction_of(move.input));
    } else {
      junction_.reset();
    }
  }

  /// A route that never turns is still a pattern.
  void finish() {
    if (moves.empty()) moves = passed_;
  }

  Pattern moves;

 private:
  void leave(Tile cell, Direction way) {
    if (way != heading_) passed_.clear();
    heading_ = way;
    junction_ = junction_after(*game_.maze(), cell, way);
  }

  void add_way_out(Move move) {
    ++letters_;
    if (!junction_) fail(move, tr("there is no telling which junction it is for; give its place, as in L@13,26"));
    const Tile cell = *junction_;
    const Direction way = direction_of(move.input);
    const Directions ways = game_.maze()->exits(cell).onward(heading_);
    move.kind = Move::Kind::turn;
    move.tile = cell + game_.first_tile();
    if (!ways.has(way))
      fail(move, tr("it is for the junction at {0},{1}, which is reached heading {2} and leads on {3}. A route has one "
                    "letter for every junction and corner, straight on included",
                    move.tile.x, move.tile.y, tr(name_of(heading_)), ways_in_words(ways)));
    // Through a tunnel he can come straight round to a junction that he has passed.
    if (way != heading_ && std::ranges::count(passed_, move.tile, &Move::tile) > 0)
      moves.insert(moves.end(), passed_.begin(), passed_.end());
    (way == heading_ ? passed_ : moves).push_back(move);
    leave(cell, way);
  }

  [[noreturn]] void fail(const Move& move, std::string_view why) const {
    throw Error(tr("{0}:{1}:{2}: letter {3}, {4}, does not fit the maze: {5}", source_, move.line, move.column,
                   letters_, letter_of(move.input), why));
  }

  Game game_;
  std::string_view source_;
  Direction heading_;
  std::optional<Tile> junction_;  ///< The next.
  Pattern passed_;                ///< The junctions since the last turn.
  int letters_ = 0;
};

}  // namespace

Pattern fitted(const Pattern& pattern, const Game& start, std::string_view source) {
  Pattern all;
  Setup setup = start.setup();
  int board = 0;
  for (const std::span<const Move> moves : boards_of(pattern)) {
    if (board > 0) all.push_back({Move::Kind::next_board});
    if (std::ranges::count(moves, Move::Kind::way_out, &Move::kind) == 0) {
      all.insert(all.end(), moves.begin(), moves.end());
    } else {
      setup.level = std::min(start.status().level + board, max_level);
      Fitter fitter(board == 0 ? start : Game(setup), source);
      for (const Move& move : moves) fitter.add(move);
      fitter.finish();
      all.insert(all.end(), fitter.moves.begin(), fitter.moves.end());
    }
    ++board;
  }
  return all;
}

bool is_possible(const Move& turn, const Game& game) {
  const Tile cell = turn.tile - game.first_tile();
  return game.maze()->contains(cell) && game.maze()->exits(cell).has(direction_of(turn.input));
}

std::string advice_on_rows(const Pattern& pattern, const Game& start) {
  const int rows = start.first_tile().y;
  const auto all_fit = [&](int lower) {
    return std::ranges::all_of(boards_of(pattern).front(), [&](Move move) {
      move.tile = move.tile.moved(Direction::down, lower);
      return move.kind != Move::Kind::turn || is_possible(move, start);
    });
  };
  if (all_fit(0) || !all_fit(rows)) return "";
  return tr("Its turns only fit this maze {0} lower: the top row here is row {1}, so add {1} to every row.",
            rows == 3 ? tr("three rows") : tr_n("{0} row", "{0} rows", rows), rows);
}

}  // namespace wakka
