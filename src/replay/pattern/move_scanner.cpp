#include "replay/pattern/move_scanner.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

constexpr int longest_wait = 1'000'000;
constexpr std::string_view any_move = msgid("a move such as L, left, L@13,26, L*12, wait 30 or next");

/// In the order of `Direction`. The longer of two that begin alike comes first.
constexpr std::array<std::array<std::string_view, 7>, 4> arrows{{{"→", "⇒", "⇨", "➡", "▶", "->", ">"},
                                                                 {"↓", "⇓", "⇩", "⬇", "▼", "∨", "v"},
                                                                 {"←", "⇐", "⇦", "⬅", "◀", "<-", "<"},
                                                                 {"↑", "⇑", "⇧", "⬆", "▲", "∧", "^"}}};
/// Spaces that are not ASCII, and the mark that makes an emoji of an arrow.
constexpr std::array<std::string_view, 3> blanks{"\u00a0", "\u3000", "\ufe0f"};

bool is_letter(char character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }

}  // namespace

bool MoveScanner::at_end() {
  for (; at_ < text_.size(); ++at_) {
    const std::string_view rest = text_.substr(at_);
    const auto blank = std::ranges::find_if(blanks, [&](std::string_view each) { return rest.starts_with(each); });
    if (blank != blanks.end()) {
      at_ += blank->size() - 1;
    } else if (rest.front() == '-') {
      const std::size_t after = rest.find_first_not_of(" \t", 1);
      if (rest.starts_with("->") || (after != std::string_view::npos && rest[after] == '*')) return false;
    } else if (std::string_view(" \t\f\v,;.\"'[]").find(rest.front()) == std::string_view::npos) {
      return false;
    }
  }
  return true;
}

Move MoveScanner::move() {
  start_ = at_;
  Move move = unplaced_move();
  move.line = line_;
  move.column = column();
  return move;
}

Move MoveScanner::unplaced_move() {
  if (take("next")) return {Move::Kind::next_board};
  if (take("wait"))
    return {.kind = Move::Kind::wait, .ticks = number(1, longest_wait, tr("a number of ticks after 'wait'"))};
  if (const auto way = named_direction()) return {Move::Kind::way_out, push(*way)};

  const std::optional<Direction> way = direction_from(text_[at_]);
  if (!way && text_[at_] != '-') fail(tr(any_move));
  if (way && at_ >= letters_end_) {
    // "Level" is a word that is no move, but a slip in a long run of letters is best pointed at.
    constexpr std::size_t longest_word = 12;
    const std::string_view word = word_at(at_);
    letters_end_ = at_ + word.size();
    if (lower_case(word) == "level") fail(tr("a move, or a set-up line with a colon, such as level: 17"));
    if (word.size() <= longest_word && word.find_first_not_of("RDLUrdlu") != std::string_view::npos) fail(tr(any_move));
  }
  ++at_;
  if (take("*")) return {Move::Kind::hold, push(way), {}, number(1, longest_wait, tr("a number of ticks after '*'"))};
  if (!take("@")) {
    if (at_ < text_.size() && text_[at_] >= '0' && text_[at_] <= '9')
      fail(tr("a direction (U, L, D or R) and then @column,row or *ticks"));
    return {Move::Kind::way_out, push(way)};
  }
  const int column = number(-2, 300, tr("a column after '@'"));
  if (!take(",")) fail(tr("a comma between the column and the row"));
  const int row = number(-2, 300, tr("a row after the comma"));
  const int late = take("+") ? number(0, longest_wait, tr("a number of ticks after '+'")) : 0;
  return {Move::Kind::turn, push(way), {column, row}, late};
}

/// A word or an arrow.
std::optional<Direction> MoveScanner::named_direction() {
  if (at_ < letters_end_) return std::nullopt;
  const std::string word = lower_case(word_at(at_, 6));
  const bool is_a_word = word.find_first_not_of('v') != std::string::npos;
  for (const Direction way : all_directions) {
    if (word == name_of(way) && take(word)) return way;
    for (const std::string_view arrow : arrows[index_of(way)]) {
      if (!is_a_word && take(arrow)) return way;
    }
  }
  return std::nullopt;
}

std::string_view MoveScanner::word_at(std::size_t at, std::size_t longest) const {
  const std::string_view rest = text_.substr(at, longest);
  return {rest.begin(), std::ranges::find_if_not(rest, is_letter)};
}

void MoveScanner::skip_spaces() { at_ = std::min(text_.find_first_not_of(" \t", at_), text_.size()); }

bool MoveScanner::take(std::string_view word) {
  skip_spaces();
  const bool found = lower_case(text_.substr(at_, word.size())) == word;
  if (found) at_ += word.size();
  return found;
}

int MoveScanner::number(int low, int high, std::string_view wanted) {
  skip_spaces();
  const std::size_t end = std::min(text_.find_first_not_of("0123456789", at_ + 1), text_.size());
  const auto value = parse_number(text_.substr(at_, end - at_));
  if (!value || *value < low || *value > high) fail(tr("{0}, from {1} to {2}", wanted, low, high));
  at_ = end;
  return *value;
}

/// Of the move in hand, in characters and from 1.
int MoveScanner::column() {
  characters_ += static_cast<int>(code_points(text_.substr(counted_, start_ - counted_)).size());
  counted_ = start_;
  return characters_ + 1;
}

void MoveScanner::fail(std::string_view wanted) {
  const std::string_view word = text_.substr(start_, text_.find_first_of(" \t", start_) - start_);
  throw Error(tr("{0}:{1}:{2}: cannot read {3}; expected {4} (comments begin with #)", source_, line_, column(),
                 quote(word), wanted));
}

}  // namespace wakka
