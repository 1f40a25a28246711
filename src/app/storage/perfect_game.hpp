#pragma once

#include <cstdint>
#include <string_view>

namespace wakka {

/// The bytes of `examples/perfect-game.wakka`, embedded at build time. Only the app carries them.
std::string_view perfect_game_replay();
inline constexpr std::int64_t perfect_game_points = 3'333'360;

}  // namespace wakka
