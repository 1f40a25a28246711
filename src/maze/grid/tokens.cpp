#include "maze/grid/tokens.hpp"

#include <algorithm>

namespace wakka {
namespace {

bool is_a_letter(char32_t character) { return (character | 32U) >= 'a' && (character | 32U) <= 'z'; }

class Tokenizer {
 public:
  explicit Tokenizer(std::u32string_view text) : rest_(text) {}

  std::vector<Token> run() {
    while (!rest_.empty()) {
      if (!skip_comment() && !take_string() && !take_cell_in_brackets()) take_sign_or_word();
    }
    tokens_.push_back({Token::Kind::line_end, {}, where_, depth_});
    return std::move(tokens_);
  }

 private:
  void skip(std::size_t count) {
    for (const char32_t character : rest_.substr(0, count))
      where_ = character == '\n' ? Location{where_.line + 1, 1} : Location{where_.line, where_.column + 1};
    rest_.remove_prefix(std::min(count, rest_.size()));
  }

  void take(Token::Kind kind, std::size_t count) {
    tokens_.push_back({kind, rest_.substr(0, count), where_, depth_});
    skip(count);
  }

  /// A # may well be a cell, or begin a row that has lost its opening quote.
  bool begins_a_hash_comment() const {
    if (!rest_.starts_with('#') || rest_.substr(0, 2).find_first_of(U",]") == 1) return false;
    if (depth_ == 0) return rest_.size() > 3 && rest_[1] == ' ' && is_a_letter(rest_[2]) && is_a_letter(rest_[3]);
    std::u32string_view line = rest_.substr(0, std::size_t{2} * max_maze_side);
    line = line.substr(0, line.find('\n'));
    const char32_t last = line[line.find_last_not_of(U" ,;+)]}")];
    return (last != '"' && last != '\'') || std::ranges::count(line, last) % 2 == 0;
  }

  bool begins_a_dash_comment() const {
    return depth_ > 0 && rest_.size() > 2 && rest_.starts_with(U"--") && (rest_[2] == ' ' || is_a_letter(rest_[2]));
  }

  bool skip_comment() {
    if (rest_.starts_with(U"//") || begins_a_hash_comment() || begins_a_dash_comment()) {
      skip(rest_.find('\n'));
    } else if (rest_.starts_with(U"/*")) {
      skip(std::min(rest_.find(U"*/"), rest_.size()) + 2);
    } else {
      return false;
    }
    return true;
  }

  /// Word processors and web pages make quotes curly.
  bool take_string() {
    const std::size_t kind = std::u32string_view(U"\"'\u201C\u201D\u2018\u2019").find(rest_.front());
    if (kind == std::u32string_view::npos) return false;
    const std::u32string_view closers =
        std::array{U"\"\n", U"'\n", U"\u201C\u201D\n", U"\u201C\u201D\n", U"\u2018\u2019\n", U"\u2018\u2019\n"}[kind];
    const std::size_t end = rest_.find_first_of(closers, 1);
    if (end == std::u32string_view::npos || rest_[end] == '\n') return false;
    skip(1);
    take(Token::Kind::string, end - 1);
    skip(1);
    return true;
  }

  /// A spreadsheet may show -3 as (3).
  bool take_cell_in_brackets() {
    if (depth_ > 0 || !rest_.starts_with('(') || tokens_.empty() || tokens_.back().is_an_item()) return false;
    const std::size_t end = rest_.find_first_not_of(U"0123456789", 1);
    if (end == std::u32string_view::npos || rest_[end] != ')') return false;
    take(Token::Kind::word, end + 1);
    return true;
  }

  void take_sign_or_word() {
    switch (rest_.front()) {
      case ' ': skip(1); break;
      case '\t': take(Token::Kind::tab, 1); break;
      case '\n': take(Token::Kind::line_end, 1); break;
      case ',':
      case ';': take(Token::Kind::separator, 1); break;
      case '[':
      case '{':
      case '(':
        take(Token::Kind::open, 1);
        ++depth_;
        break;
      case ']':
      case '}':
      case ')':
        depth_ = std::max(depth_ - 1, 0);
        take(Token::Kind::close, 1);
        break;
      default: take(Token::Kind::word, rest_.find_first_of(U" \t\n,;[]{}()\"'/", 1));
    }
  }

  std::u32string_view rest_;
  Location where_;
  int depth_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::u32string_view text) { return Tokenizer(text).run(); }

}  // namespace wakka
