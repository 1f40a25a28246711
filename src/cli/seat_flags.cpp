#include "cli/seat_flags.hpp"

#include "games/minds/all_minds.hpp"

namespace wakka {

void SeatFlags::add_to(CLI::App& command) {
  players_flag_ = add_number(command, "--players", players_, 1, max_players,
                             "2 take turns, with a board each. With --versus, 2 to 5 play at once");
  versus_flag_ = command.add_flag("--versus", versus_, "One runs and the others hunt; whoever catches him runs next");
  add_number(command, "--target", target_, 1, max_target, "The score that wins a versus match")->needs(versus_flag_);
  const auto choose_strengths = [this](const std::string& names) { strengths_ = strengths_named(names); };
  strength_flag_ =
      command
          .add_option_function<std::string>(
              "--strength", choose_strengths,
              "Of the bots in versus: easy, normal (the default) or hard,\nor one for each, as in easy,hard")
          ->type_name("NAME");
  std::string help =
      "What steers the ghosts that no player has: one for all, or one for each\nown: the game's own rules";
  for (const GhostBotInfo& known : all_ghost_bots()) help += concat('\n', known.name, ": ", known.help);
  for (const Mind& mind : all_minds()) help += concat('\n', mind.name, ": ", mind.rule);
  const auto choose_team = [this](const std::string& names) { ghost_team_.emplace(names); };
  ghost_bot_flag_ = command.add_option_function<std::string>("--ghost-bot", choose_team, help)->type_name("NAME,...");
}

void SeatFlags::exclude(CLI::Option* flag) const { flag->excludes(players_flag_, versus_flag_, ghost_bot_flag_); }

Setup SeatFlags::seated(Setup setup, const SetupFlags& flags) const {
  if (versus_) {
    if (players_ == 1)
      throw UsageError("versus is for 2 to ", max_players, " players; leave out --players to hunt a bot");
    if (setup.lives != Setup().lives) throw UsageError("versus has no lives; --target sets how long a match is");
    const int players = std::max(players_, 2);
    setup.versus = {.players = players, .bots = players, .target = target_};
    if (!flags.level_given()) setup.level = game_named(setup.game).versus.level;
    return Game(with_ghost_bots(with_versus_option(setup))).setup();
  }
  if (strength_flag_->count() > 0) throw UsageError("--strength requires --versus");
  if (players_ > 2) throw UsageError("only 2 players can take turns; add --versus for ", players_);
  setup.take_turns = players_ == 2;
  return with_ghost_bots(setup);
}

}  // namespace wakka
