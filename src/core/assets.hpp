#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace wakka {

struct Asset {
  std::string_view path;  ///< Below `assets/`.
  std::string_view text;
};

/// Every file of `assets/`, embedded at build time.
std::span<const Asset> all_assets();

/// The text of one of them.
std::string_view asset(std::string_view path);

/// Its lines, without blank ones and `//` comments.
std::vector<std::string_view> asset_lines(std::string_view path);

// A bad word in an asset is a fault of the build: these throw.
int asset_number(std::string_view word);
std::size_t asset_word_index(std::span<const std::string_view> known, std::string_view word);

/// The enumerator that stands where `word` does among the `known` ones.
template <class Enum>
Enum asset_word(std::span<const std::string_view> known, std::string_view word) {
  return static_cast<Enum>(asset_word_index(known, word));
}

}  // namespace wakka
