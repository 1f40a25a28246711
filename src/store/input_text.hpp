// A short game's inputs as a link has them: `L12N3U40`, a letter for the stick and then its ticks. N is for none.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/input.hpp"

namespace wakka {

inline constexpr std::size_t longest_input_text = 6000;
inline constexpr std::size_t most_inputs_in_a_text = 60'000;

/// Throws an `Error` if that would be past a limit.
std::string inputs_to_text(std::span<const Input> inputs);
/// Throws an `Error` that says what is wrong.
std::vector<Input> inputs_from_text(std::string_view text);

}  // namespace wakka
