#pragma once

#include "cli/seat_flags.hpp"
#include "net/protocol/address.hpp"

namespace wakka {

/// The flags that make a room or join one.
class OnlineFlags {
 public:
  /// After all other flags. Of those, only the ones named go with `--join`, whose host chooses the rest.
  void add_to(CLI::App& command, const std::vector<std::string>& also_for_guests);
  /// Neither `--online` nor `--join` goes with that one.
  void exclude(CLI::Option* flag) const { flag->excludes(online_, join_); }

  bool makes_a_room() const { return online_->count() > 0; }
  bool is_given() const { return makes_a_room() || join_->count() > 0; }
  /// With a new code, if it makes the room.
  net::RoomAddress room() const;
  /// Nothing unless it makes the room.
  std::optional<net::MatchOptions> options(const SetupFlags& setup, const SeatFlags& seats) const;
  /// Empty if none was given.
  const std::string& name() const { return name_; }

 private:
  std::string server_;
  std::string link_;
  std::string name_;
  int minutes_ = net::MatchOptions().minutes;
  CLI::Option* online_ = nullptr;
  CLI::Option* join_ = nullptr;
};

}  // namespace wakka
