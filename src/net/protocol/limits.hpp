#pragma once

// What a server allows, which docs/serving.md lists.

#include "core/limits.hpp"

namespace wakka::net {

inline constexpr std::size_t max_rooms = 1000;
inline constexpr std::size_t max_members = 40;  ///< Of one room, watchers included.
inline constexpr std::size_t max_connections = 5000;
inline constexpr std::size_t max_connections_per_address = 250;
/// One such bot takes as much time as fifty rooms of people.
inline constexpr int max_matches_with_hard_bots = 10;

inline constexpr int longest_player_name = 12;  ///< In characters.
inline constexpr int max_people_per_device = 2;
inline constexpr int max_race_minutes = 30;
inline constexpr std::chrono::hours longest_match{1};

inline constexpr std::size_t largest_guest_frame = 1024;
inline constexpr std::size_t largest_host_frame = text_limit.bytes() + largest_guest_frame;
/// A set-up, and the sticks of five people who change theirs on every tick of the longest race.
inline constexpr std::size_t largest_server_frame = 4U << 20U;
/// Of all rooms' set-ups that are larger than a guest's frame.
inline constexpr std::size_t max_setup_bytes = 16U << 20U;

/// So much may come at once, and after that so much a second.
struct Rate {
  std::int64_t burst;
  std::int64_t per_second;
};
inline constexpr Rate message_rate{600, 150};
inline constexpr Rate byte_rate{4 << 20, 32 << 10};
/// Of all rooms' large set-ups, each time that one is chosen or started. Every room waits while its mazes are prepared.
inline constexpr Rate setup_rate{20 << 20, 32 << 10};

inline constexpr std::chrono::seconds time_to_say_hello{5};
/// For a client that sends nothing, or reads nothing.
inline constexpr std::chrono::seconds longest_silence{20};
/// Of a member who has no connection and no place in a match, while others are in the room.
inline constexpr std::chrono::minutes longest_absence{2};
// With nobody connected.
inline constexpr std::chrono::minutes unattended_match_time{1};
inline constexpr std::chrono::minutes empty_room_time{10};
/// Without a match.
inline constexpr std::chrono::hours idle_room_time{1};

}  // namespace wakka::net
