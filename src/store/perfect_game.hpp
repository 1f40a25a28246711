#pragma once

#include <cstdint>
#include <string_view>

#include "core/assets.hpp"

namespace wakka {

/// Just `examples/perfect-game.wakka`, embedded at build time. Only the app carries it.
std::span<const Asset> example_replays();
inline std::string_view perfect_game_replay() { return example_replays().front().text; }
inline constexpr std::int64_t perfect_game_points = 3'333'360;

}  // namespace wakka
