#pragma once

#include <string>
#include <vector>

#include "maze/problem.hpp"

namespace wakka {

/// A piece of a program or of a spreadsheet's text, in no language in particular.
struct Token {
  enum class Kind : std::uint8_t { word, string, separator, tab, open, close, line_end };

  Kind kind;
  std::u32string_view text;  ///< A string's is without its quotes.
  Location where;
  int depth = 0;  ///< How many brackets are open around it.

  bool is_an_item() const { return kind <= Kind::string; }
  bool is_a_bracket() const { return kind == Kind::open || kind == Kind::close; }
  bool is_a_comma() const { return kind == Kind::separator && text == U","; }
};

/// Without spaces and comments. The last is a `line_end`.
std::vector<Token> tokens_of(std::u32string_view text);

}  // namespace wakka
