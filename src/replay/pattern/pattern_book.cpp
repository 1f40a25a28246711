#include "replay/pattern/pattern_book.hpp"

#include "core/assets.hpp"
#include "core/error.hpp"
#include "games/house.hpp"
#include "replay/pattern/pattern_file.hpp"

namespace wakka {
namespace {

std::span<const Move> board_for(int level) {
  static const Pattern book = parse_pattern(asset("patterns/book.pattern"), "the pattern book");
  static const std::vector<std::span<const Move>> boards = boards_of(book);
  return boards.at(static_cast<std::size_t>(std::min(level, levels_in_the_book) - 1));
}

}  // namespace

std::vector<int> levels_sharing(int level) {
  const auto is_same = [](const Move& a, const Move& b) { return a.input == b.input && a.tile == b.tile; };
  std::vector<int> levels;
  for (int other = 1; other <= levels_in_the_book; ++other) {
    if (std::ranges::equal(board_for(level), board_for(other), is_same)) levels.push_back(other);
  }
  return levels;
}

std::optional<int> book_level_for(const Setup& setup, int level) {
  if (setup.game != arcade::Rules::info.name || level >= arcade::split_screen_level) return std::nullopt;
  const arcade::Switches switches = arcade::switches_of(setup);
  if (!uses_own_mazes(setup) || switches.speed_up_chip || has_house_rules(setup)) return std::nullopt;
  return levels_sharing(switches.hard ? arcade::hard_level(level) : level).front();
}

Pattern book_pattern(const Setup& setup) {
  if (setup.game != arcade::Rules::info.name) throw Error("the pattern book is for the arcade game only");
  const arcade::Switches switches = arcade::switches_of(setup);
  if (!uses_own_mazes(setup) || switches.speed_up_chip)
    throw Error("the pattern book has none for ", switches.speed_up_chip ? "the fast game" : "this maze",
                "; 'wakka solve --goal human' finds one");
  if (has_house_rules(setup)) throw Error("the pattern book has none for house rules; 'wakka solve' finds one");
  if (setup.level == arcade::split_screen_level) throw Error("level 256 cannot be cleared, so it has no pattern");
  const std::span<const Move> moves = board_for(switches.hard ? arcade::hard_level(setup.level) : setup.level);
  Pattern pattern(moves.begin(), moves.end());
  for (Move& move : pattern) move.line = 0;  // Nobody has the book's file before them.
  return pattern;
}

Pattern book_patterns_from(const Setup& setup) {
  Pattern all = book_pattern(setup);
  Setup later = setup;
  later.mazes.clear();
  while (++later.level < arcade::split_screen_level) {
    const Pattern board = book_pattern(later);
    all.push_back({Move::Kind::next_board});
    all.insert(all.end(), board.begin(), board.end());
  }
  return all;
}

}  // namespace wakka
