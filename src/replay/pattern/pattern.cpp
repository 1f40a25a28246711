#include "replay/pattern/pattern.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

constexpr int pattern_version = 1;
constexpr int longest_wait = 1'000'000;

/// Reads the moves of one line. White space may stand between any two parts.
class PatternScanner {
 public:
  PatternScanner(std::string_view source, int line, std::string_view text, std::size_t start)
      : source_(source), line_(line), text_(text), at_(start) {}

  bool at_end() {
    at_ = std::min(text_.find_first_not_of(" \t\f\v,;", at_), text_.size());
    return at_ == text_.size();
  }

  Move move() {
    start_ = at_;
    if (take("next")) return {.kind = Move::Kind::next_board, .line = line_};
    if (take("wait"))
      return {
          .kind = Move::Kind::wait, .ticks = number(1, longest_wait, "a number of ticks after 'wait'"), .line = line_};
    const std::optional<Direction> way = direction_from(text_[at_]);
    if (!way && text_[at_] != '-') fail("a move such as L@13,26, L*12, wait 30 or next");
    ++at_;
    if (take("*"))
      return {Move::Kind::hold, push(way), {}, number(1, longest_wait, "a number of ticks after '*'"), line_};
    if (!way || !take("@")) fail("a direction (U, L, D or R) and then @column,row or *ticks");
    const int column = number(-2, 300, "a column after '@'");
    if (!take(",")) fail("a comma between the column and the row");
    const int row = number(-2, 300, "a row after the comma");
    return {Move::Kind::turn,
            push(way),
            {column, row},
            take("+") ? number(0, longest_wait, "a number of ticks after '+'") : 0,
            line_};
  }

 private:
  void skip_spaces() { at_ = std::min(text_.find_first_not_of(" \t", at_), text_.size()); }

  bool take(std::string_view word) {
    skip_spaces();
    const bool found = lower_case(text_.substr(at_, word.size())) == word;
    if (found) at_ += word.size();
    return found;
  }

  int number(int low, int high, std::string_view wanted) {
    skip_spaces();
    const std::size_t end = std::min(text_.find_first_not_of("0123456789", at_ + 1), text_.size());
    const auto value = parse_number(text_.substr(at_, end - at_));
    if (!value || *value < low || *value > high) fail(concat(wanted, ", from ", low, " to ", high));
    at_ = end;
    return *value;
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    const std::string_view word = text_.substr(start_, text_.find_first_of(" \t", start_) - start_);
    throw Error(source_, ':', line_, ':', start_ + 1, ": cannot read ", quote(word), "; expected ", wanted,
                " (comments begin with #)");
  }

  std::string_view source_;
  int line_;
  std::string_view text_;
  std::size_t at_;
  std::size_t start_ = 0;
};

}  // namespace

Pattern parse_pattern(std::string_view bytes, std::string_view source) {
  const std::string whole = decode_text(bytes);
  Pattern pattern;
  for (const auto& [number, text] : lines_of(whole)) {
    const Field field = parse_field(text).value_or(Field{});
    if (field.key == "format") {
      if (parse_number(trim(field.value.substr(0, field.value.find('#')))) == pattern_version) continue;
      throw Error(source, ':', number, ": format ", quote(field.value), " needs a newer Wakka; this one reads ",
                  pattern_version);
    }
    // A trace's "# turns:" header is a pattern as it stands.
    const std::size_t start =
        (field.key == "turns" || field.key == "# turns") && field.value.find('@') == 1 ? text.find(':') + 1 : 0;
    for (PatternScanner scanner(source, number, text.substr(0, text.find('#', start)), start); !scanner.at_end();)
      pattern.push_back(scanner.move());
  }
  if (pattern.empty()) throw Error(source, ": there are no moves in this pattern; write turns such as L@13,26");
  return pattern;
}

Pattern read_pattern(const Path& path) { return parse_pattern(read_file(path), display_name(path)); }

std::string to_text(const Move& move) {
  switch (move.kind) {
    case Move::Kind::turn:
      return concat(letter_of(move.input), '@', move.tile.x, ',', move.tile.y,
                    move.ticks > 0 ? concat('+', move.ticks) : "");
    case Move::Kind::hold: return concat(letter_of(move.input), '*', move.ticks);
    case Move::Kind::wait: return concat("wait ", move.ticks);
    default: return "next";
  }
}

std::string to_text(const Pattern& pattern, std::string_view comment) {
  constexpr int moves_in_a_line = 10;
  std::string text = concat("# ", printable(comment), "\nformat: ", pattern_version);
  int in_line = moves_in_a_line;
  for (const Move& move : pattern) {
    const bool stands_alone = move.kind == Move::Kind::next_board;
    if (in_line == moves_in_a_line || stands_alone) in_line = 0;
    text += concat(in_line == 0 ? '\n' : ' ', to_text(move));
    in_line = stands_alone ? moves_in_a_line : in_line + 1;
  }
  return text + '\n';
}

}  // namespace wakka
