#include "agents/coach/book_tries.hpp"

#include "core/cache.hpp"
#include "replay/pattern/pattern_book.hpp"

namespace wakka {

const PatternPath& book_path(int level) {
  return cached<PatternPath>(concat(level), [](std::string_view number) {
    const Game start({.level = parse_number(number).value_or(1)});
    return PatternPath(start, book_pattern(start.setup()));
  });
}

int BookTurn::number() const {
  const PatternPath& path = book_path(level);
  const auto is_a_turn = [&path](const PatternPath::Visit& each) { return path.turn_at(each).has_value(); };
  return static_cast<int>(std::ranges::count_if(std::span(path.visits()).first(place + 1), is_a_turn));
}

std::string BookTurn::name() const {
  return concat("turn-", level, '-', place, '-', visit().cell.x, '-', visit().cell.y);
}

std::optional<BookTurn> BookTurn::named(std::string_view name) {
  std::vector<std::string_view> parts = split(name, '-');
  parts.resize(3);
  const BookTurn turn{parse_number(parts[1]).value_or(0), parse_number<std::size_t>(parts[2]).value_or(0)};
  if (turn.level < 1 || turn.level > levels_in_the_book || turn.place >= book_path(turn.level).visits().size())
    return std::nullopt;
  return turn.name() == name && book_path(turn.level).turn_at(turn.visit()) ? std::optional(turn) : std::nullopt;
}

}  // namespace wakka
