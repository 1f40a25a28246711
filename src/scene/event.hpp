#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wakka {

/// Something that has just happened. Within a tick they happen in this order.
enum class Event : std::uint8_t {
  game_started,  ///< Raised by the app, before tick 0.
  fruit_appeared,
  tunnel_taken,
  dot_eaten,
  energizer_eaten,
  fruit_eaten,
  ghost_eaten,
  second_ghost_eaten,  ///< In a game that gives its second ghost a sound of its own.
  extra_life,
  caught,  ///< A life is forfeit.
  folding_up,
  level_cleared,
  intermission,
  life_started,
  game_over,
};

/// As themes name them.
inline constexpr std::array<std::string_view, static_cast<std::size_t>(Event::game_over) + 1> event_names{
    "game-started", "fruit-appeared", "tunnel-taken",       "dot-eaten",    "energizer-eaten",
    "fruit-eaten",  "ghost-eaten",    "second-ghost-eaten", "extra-life",   "caught",
    "folding-up",   "level-cleared",  "intermission",       "life-started", "game-over"};
static_assert(event_names.back() == "game-over", "each event needs its name");

class Events {
 public:
  constexpr Events() = default;
  template <class... More>
  constexpr explicit Events(Event first, More... more) : bits_((bit(first) | ... | bit(more))) {}

  constexpr void add(Event event) { bits_ |= bit(event); }
  constexpr void add(Events others) { bits_ |= others.bits_; }
  constexpr void remove(Event event) { bits_ &= ~bit(event); }
  constexpr bool has(Event event) const { return (bits_ & bit(event)) != 0; }
  constexpr bool has_any(Events others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool operator==(const Events&) const = default;

  template <class Visit>
  void fields(Visit& visit) {
    visit(bits_);
  }

 private:
  static constexpr std::uint32_t bit(Event event) { return 1U << static_cast<unsigned>(event); }
  std::uint32_t bits_ = 0;
};

/// In one tick. Chomper can eat both of its ghosts at once.
constexpr int ghosts_eaten_in(Events events) {
  return (events.has(Event::ghost_eaten) ? 1 : 0) + (events.has(Event::second_ghost_eaten) ? 1 : 0);
}

/// The sound that goes on for as long as something lasts. The sirens rise as the food goes.
enum class Ambience : std::uint8_t { silence, siren1, siren2, siren3, siren4, siren5, fright, eyes };

constexpr Ambience siren_for(int eaten, int total) {
  const int stage = eaten < total ? eaten * 5 / total : 4;
  return static_cast<Ambience>(static_cast<int>(Ambience::siren1) + stage);
}

inline constexpr std::array<std::string_view, 8> ambience_names{"silence", "siren-1", "siren-2", "siren-3",
                                                                "siren-4", "siren-5", "fright",  "eyes"};

}  // namespace wakka
