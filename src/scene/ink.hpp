#pragma once

#include <cstddef>
#include <cstdint>

namespace wakka {

/// What a colour stands for. The theme says which colour that is.
enum class Ink : std::uint8_t {
  ghost1,
  ghost2,
  ghost3,
  ghost4,
  player,
  plain,
  faint,
  good,
  bad,
  cool,
  // Those of several players.
  player1,
  player2,
  player3,
  player4,
  player5,
};

constexpr Ink ghost_ink(std::size_t ghost) { return static_cast<Ink>(ghost); }
constexpr Ink player_ink(std::size_t player) {
  return static_cast<Ink>(static_cast<std::size_t>(Ink::player1) + player);
}

}  // namespace wakka
