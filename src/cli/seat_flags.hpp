#pragma once

#include "agents/bots/seat_bots.hpp"
#include "cli/flags.hpp"

namespace wakka {

/// The flags that put more than one player in a game.
class SeatFlags {
 public:
  void add_to(CLI::App& command);
  /// None of these flags goes with that one.
  void exclude(CLI::Option* flag) const;

  /// Seats the players. A versus match has only bots so far, and without `--level` is on the level that suits it.
  Setup seated(Setup setup, const SetupFlags& flags) const;
  /// Only gives the ghosts their minds and seats.
  Setup with_ghost_bots(Setup setup) const { return ghost_team_ ? ghost_team_->in(std::move(setup)) : setup; }
  Lineup lineup(std::optional<BotOptions> player) const {
    return {std::move(player), ghost_team_ ? ghost_team_->bots() : "", strengths_};
  }
  /// 0 if it was not given.
  int players() const { return players_; }
  CLI::Option* versus_flag() const { return versus_flag_; }
  CLI::Option* players_flag() const { return players_flag_; }

 private:
  int players_ = 0;
  int target_ = 0;
  bool versus_ = false;
  std::optional<GhostTeam> ghost_team_;
  std::vector<const Strength*> strengths_{&usual_strength};
  CLI::Option* players_flag_ = nullptr;
  CLI::Option* versus_flag_ = nullptr;
  CLI::Option* strength_flag_ = nullptr;
  CLI::Option* ghost_bot_flag_ = nullptr;
};

}  // namespace wakka
