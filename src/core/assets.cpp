#include "core/assets.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {

std::string_view asset(std::string_view path) {
  for (const Asset& candidate : all_assets()) {
    if (candidate.path == path) return candidate.text;
  }
  throw Error("no asset named ", path);
}

std::vector<std::string_view> asset_lines(std::string_view path) {
  std::vector<std::string_view> lines;
  for (const Line& line : lines_of(asset(path))) {
    if (!line.text.starts_with("//")) lines.push_back(line.text);
  }
  return lines;
}

int asset_number(std::string_view word) {
  const auto number = parse_number(word);
  if (!number) throw Error("an asset has ", quote(word), " where a number belongs");
  return *number;
}

std::size_t asset_word_index(std::span<const std::string_view> known, std::string_view word) {
  const auto found = std::ranges::find(known, word);
  if (found == known.end()) throw Error("an asset has ", quote(word), " where one of ", join(known, ", "), " belongs");
  return static_cast<std::size_t>(found - known.begin());
}

}  // namespace wakka
