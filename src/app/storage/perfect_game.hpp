#pragma once

#include <string_view>

namespace wakka {

/// The bytes of `examples/perfect-game.wakka`, embedded at build time. Only the app carries them.
std::string_view perfect_game_replay();

}  // namespace wakka
