#pragma once

// Mazes and play in as few characters as a link can have them. Links that people hold depend on every detail.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input.hpp"

namespace wakka {

inline constexpr std::size_t most_ticks_in_a_link = 60'000;

/// Of their texts in our own format.
std::string pack_mazes(const std::vector<std::string>& mazes);
std::string pack_play(std::span<const Input> inputs);

// These throw an `Error` if the text is damaged, or unpacks to more than the limit.
std::vector<std::string> unpack_mazes(std::string_view packed);
std::vector<Input> unpack_play(std::string_view packed);

}  // namespace wakka
