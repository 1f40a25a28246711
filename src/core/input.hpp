#pragma once

#include <cstdint>
#include <optional>

#include "core/direction.hpp"
#include "core/error.hpp"

namespace wakka {

/// Where one stick points in one tick.
enum class Input : std::uint8_t { none, right, down, left, up };

inline constexpr int input_count = 5;

/// Programs name an input by its number, which they call an action.
constexpr bool is_action(std::int64_t number) { return number >= 0 && number < input_count; }

inline Input input_from_action(std::int64_t number, std::string_view name = "action") {
  if (!is_action(number)) throw UsageError(name, " must be from 0 to ", input_count - 1, ", not ", number);
  return static_cast<Input>(number);
}

/// The stick held one way for a while.
struct InputRun {
  Input input;
  std::uint16_t ticks;
};

constexpr Input push(Direction direction) { return static_cast<Input>(index_of(direction) + 1); }
constexpr Input push(std::optional<Direction> direction) { return direction ? push(*direction) : Input::none; }

/// The direction of an input that is not `none`.
constexpr Direction direction_of(Input input) { return static_cast<Direction>(static_cast<unsigned>(input) - 1); }
constexpr std::optional<Direction> way_of(Input input) {
  return input == Input::none ? std::nullopt : std::optional(direction_of(input));
}

constexpr char letter_of(Input input) { return input == Input::none ? '-' : letter_of(direction_of(input)); }

}  // namespace wakka
