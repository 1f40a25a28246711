#pragma once

#include <array>
#include <string_view>

#include "scene/event.hpp"
#include "wakka/wakka.hpp"

namespace wakka::v1 {

/// An event that programs are told of: its name in Python, its flag in C++, and the engine's events that raise it.
struct PublicEvent {
  std::string_view name;
  bool Events::*flag;
  wakka::Events causes;
};

inline constexpr std::array<PublicEvent, 8> public_events{{
    {"dot_eaten", &Events::dot_eaten, wakka::Events(Event::dot_eaten)},
    {"energizer_eaten", &Events::energizer_eaten, wakka::Events(Event::energizer_eaten)},
    {"fruit_eaten", &Events::fruit_eaten, wakka::Events(Event::fruit_eaten)},
    {"ghost_eaten", &Events::ghost_eaten, wakka::Events(Event::ghost_eaten, Event::second_ghost_eaten)},
    {"extra_life", &Events::extra_life, wakka::Events(Event::extra_life)},
    {"caught", &Events::caught, wakka::Events(Event::caught)},
    {"level_cleared", &Events::level_cleared, wakka::Events(Event::level_cleared)},
    {"game_over", &Events::game_over, wakka::Events(Event::game_over)},
}};
static_assert(sizeof(Events) == public_events.size() * sizeof(bool), "each flag needs its row");

}  // namespace wakka::v1
