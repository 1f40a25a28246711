#include "support/trace_difference.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

std::vector<std::vector<std::string_view>> table_of(std::string_view trace) {
  std::vector<std::vector<std::string_view>> rows;
  for (const Line& line : lines_of(trace)) {
    if (!line.text.starts_with('#')) rows.push_back(split(line.text, '\t'));
  }
  return rows;
}

}  // namespace

std::optional<std::string> first_difference(std::string_view expected, std::string_view actual) {
  const auto wanted = table_of(expected);
  const auto got = table_of(actual);
  for (std::size_t row = 0; row < std::min(wanted.size(), got.size()); ++row) {
    if (wanted[row] == got[row]) continue;
    const auto [want, have] = std::ranges::mismatch(wanted[row], got[row]);
    const auto column = static_cast<std::size_t>(want - wanted[row].begin());
    const std::string place = concat(wanted[0][0], ' ', wanted[row][0]);
    if (want == wanted[row].end() || have == got[row].end() || column >= wanted[0].size())
      return place + ": the number of columns differs";
    return concat(place, ", ", wanted[0][column], ": expected ", *want, ", got ", *have);
  }
  if (wanted.size() != got.size()) return concat("expected ", wanted.size(), " lines, got ", got.size());
  return std::nullopt;
}

}  // namespace wakka
