#pragma once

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
  Lanes plain_moves{};  ///< Before the next that needs the rules.
  /// Whether a ghost's plain moves take it past the centres of tiles.
  std::array<bool, ghost_count> on_a_straight{};
  /// Where in the state each ghost's speed belongs, in bytes. An energizer changes that before it is written back.
  std::array<std::uint8_t, ghost_count> speed_offsets{};

  std::uint32_t player_step = 0;
  std::int32_t player_plain_moves = 0;
  Input stick = Input::none;  ///< The one that those two are for.

  std::int16_t frames = 0;  ///< For how long it holds. At 0 the rest means nothing.
};

/// The rules' state, which is always up to date between frames, with a forecast beside it that is never saved.
struct ForecastState : State {
  Forecast forecast;
};

}  // namespace wakka::arcade::fast
