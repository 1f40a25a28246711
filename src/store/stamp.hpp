#pragma once

// A stamp names a game or a score: "2031-05-17-204512-e0900-0f3a23fa9c1". It has the local time, how far east or west
// of UTC that is, and digits that no other stamp has. Those of releases 1 and 2 lack the zone.

#include <chrono>
#include <optional>
#include <string>

#include "core/path.hpp"
#include "core/text.hpp"
#include "store/daily.hpp"

namespace wakka {

using Instant = std::chrono::sys_time<std::chrono::microseconds>;

std::string unique_stamp();
std::string stamp_for(Instant instant, std::chrono::minutes zone);

struct Stamp {
  Instant instant;
  Date local_date;
  std::string local_time;  ///< "20:45". Empty if it is no stamp.
  bool has_zone;

  /// "2031-05-17 20:45".
  std::string in_words() const { return local_time.empty() ? "" : concat(short_date(local_date), ' ', local_time); }
};

/// That with which a name begins, if any does. One without a zone is taken to be of `usual_zone`.
std::optional<Stamp> stamp_in(std::string_view name, std::chrono::minutes usual_zone = {});

/// By the stamps in their names. Those with none come last, in the order that they have.
std::vector<Path> newest_first(std::vector<Path> files);

}  // namespace wakka
