#pragma once

#include "cli/output_file.hpp"
#include "net/match/stand_in.hpp"
#include "net/protocol/address.hpp"

namespace wakka {

/// A bot's visit to a room, for one match.
struct OnlineRun {
  net::RoomAddress room;
  /// With these it makes the room, and starts the match when all its players have come.
  std::optional<net::MatchOptions> options;
  std::string name;
  const Strength* strength = &usual_strength;
  std::optional<BotOptions> runner;
  std::int64_t last_tick = max_recorded_ticks;
  OutputFile record;
  bool json = false;
};

/// Throws an `Error` if the room is lost, but first records and reports as much of the match as was settled.
void run_online(const OnlineRun& run);

}  // namespace wakka
