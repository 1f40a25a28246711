#pragma once

#include <cstddef>
#include <cstring>

#include "core/input.hpp"
#include "games/arcade/fast/lanes.hpp"
#include "games/arcade/rules/state.hpp"

namespace wakka::arcade::fast {

/// What has been worked out about the next frames. A *plain move* is one that only takes a figure a pixel further.
/// All of it follows from the game's state, so it can be dropped between any two frames.
struct Forecast {
  Lanes positions{};
  Lanes steps{};
  Lanes speeds{};
  Lanes plain_moves{};                   ///< Before the next that needs the rules.
  std::array<bool, ghost_count> bobs{};  ///< That next one only turns a waiting ghost round.

  /// The places in the state, in bytes, of what a ghost's plain moves change besides its position. For a member that
  /// they leave alone it is the place of `nowhere`, so that writing them all back takes no branch.
  struct Offsets {
    std::uint16_t tile;
    std::uint16_t ahead;
    std::uint16_t speed;
  };
  std::array<Offsets, ghost_count> offsets{};
  std::uint32_t nowhere = 0;

  /// The player's plain moves, for one position of the stick.
  struct Walk {
    std::int32_t foreseen = 0;  ///< How many were left when the state was last up to date.
    std::int32_t left = 0;
    std::int8_t travels = 0;  ///< All ones, or zero if he stands at a wall.
    Input stick = Input::none;
    Direction way{};
    Direction last_pushed{};
  };
  Walk walk;

  std::int16_t frames = 0;  ///< For how long it holds. At 0 the rest means nothing.
};

/// The rules' state, which is always up to date between frames, with a forecast beside it that is never saved.
struct ForecastState : State {
  Forecast forecast;

  ForecastState() = default;
  explicit ForecastState(const State& state) : State(state) {}
  ForecastState(const ForecastState&) = default;
  ForecastState(ForecastState&&) = default;
  ForecastState& operator=(ForecastState&&) = default;
  ~ForecastState() = default;

  /// Searches copy states by the million. The compiler would copy the many small members one by one.
  ForecastState& operator=(const ForecastState& other) {
    if (this == &other) return *this;
    std::memcpy(static_cast<void*>(this), static_cast<const void*>(&other), offset_of(&food));
    food = other.food;
    forecast = other.forecast;
    return *this;
  }

  std::uint16_t offset_of(const void* member) const {
    return static_cast<std::uint16_t>(static_cast<const std::byte*>(member) - reinterpret_cast<const std::byte*>(this));
  }
  void write_at(std::uint16_t offset, std::uint32_t word) {
    std::memcpy(reinterpret_cast<std::byte*>(this) + offset, &word, sizeof word);
  }
};

}  // namespace wakka::arcade::fast
