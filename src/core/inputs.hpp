#pragma once

#include <span>
#include <vector>

#include "core/input.hpp"

namespace wakka {

/// A seat is a figure that a stick can steer. Seat 0 is the player, and seats 1 to 4 are the ghosts.
inline constexpr std::size_t seat_count = 5;
inline constexpr std::size_t player_seat = 0;
constexpr std::size_t seat_of_ghost(std::size_t ghost) { return ghost + 1; }

/// All that a game learns from outside in one tick: a stick for each seat.
class Inputs {
 public:
  constexpr Inputs() = default;
  /// The ghosts' sticks are at rest.
  constexpr Inputs(Input player) : bits_(static_cast<std::uint16_t>(player)) {}  // NOLINT(*-explicit-*)

  constexpr Input operator[](std::size_t seat) const { return static_cast<Input>((bits_ >> (3 * seat)) & 7U); }
  constexpr Input player() const { return (*this)[player_seat]; }
  constexpr Input ghost(std::size_t number) const { return (*this)[seat_of_ghost(number)]; }
  constexpr bool steers_a_ghost() const { return bits_ > 7; }

  /// Three for each seat, the player's lowest. Replays store them so.
  constexpr unsigned bits() const { return bits_; }

  constexpr void set(std::size_t seat, Input stick) {
    bits_ = static_cast<std::uint16_t>((bits_ & ~(7U << (3 * seat))) | static_cast<unsigned>(stick) << (3 * seat));
  }

  constexpr bool operator==(const Inputs&) const = default;

 private:
  std::uint16_t bits_ = 0;  ///< Three for each seat: a day's replay is held in memory.
};

inline std::vector<Inputs> as_inputs(std::span<const Input> player) { return {player.begin(), player.end()}; }

inline std::vector<Input> sticks_in(std::span<const Inputs> inputs, std::size_t seat = player_seat) {
  std::vector<Input> sticks;
  sticks.reserve(inputs.size());
  for (const Inputs tick : inputs) sticks.push_back(tick[seat]);
  return sticks;
}

}  // namespace wakka
