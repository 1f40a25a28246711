#pragma once

#include <cstdint>
#include <optional>

#include "core/direction.hpp"

namespace wakka {

/// All that a game learns from outside in one tick: where the stick points.
enum class Input : std::uint8_t { none, right, down, left, up };

inline constexpr int input_count = 5;

/// The stick held one way for a while.
struct Stretch {
  Input input;
  std::uint16_t ticks;
};

constexpr Input push(Direction direction) { return static_cast<Input>(index_of(direction) + 1); }
constexpr Input push(std::optional<Direction> direction) { return direction ? push(*direction) : Input::none; }

/// The direction of an input that is not `none`.
constexpr Direction direction_of(Input input) { return static_cast<Direction>(static_cast<unsigned>(input) - 1); }

constexpr char letter_of(Input input) { return input == Input::none ? '-' : letter_of(direction_of(input)); }

}  // namespace wakka
