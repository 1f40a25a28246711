#pragma once

#include "store/store.hpp"

namespace wakka {

/// One stay in a room online. With it a page that is reloaded, or a program that is started again, gets its place back.
/// Only the latest few are kept, and no backup holds them.
struct RoomVisit {
  Path file;
  std::string link;
  std::array<std::uint64_t, 2> token{};
  std::vector<std::string> replays;  ///< The names of those of its latest match.
};

RoomVisit new_visit(const Folders& folders, std::string link, std::array<std::uint64_t, 2> token);
/// The latest first. One that cannot be read is passed over.
std::vector<RoomVisit> visits_to(const Folders& folders, std::string_view link);
void save_visit(Store& store, const RoomVisit& visit);

/// Removes those of the visits' replays that are no more than the beginning of this one.
void drop_beginnings_of(const Folders& folders, const Path& replay, std::span<const RoomVisit> visits);

}  // namespace wakka
