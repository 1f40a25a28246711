#include "agents/bots/seat_bots.hpp"

namespace wakka {

SeatBots::SeatBots(const Game& game, const Lineup& lineup) {
  if (lineup.player && game.versus() == nullptr) player_ = make_bot(game, *lineup.player);
  if (game.is_solo()) return;
  if (!lineup.ghosts.empty()) ghosts_ = GhostTeam(lineup.ghosts).make(game.seed());
  spare_ghosts_ = game.seated_ghosts();
  const Versus* versus = game.versus();
  if (versus == nullptr) return;
  // The hunters always have the first ghosts.
  for (int hunter = 0; hunter < versus->players - 1; ++hunter) spare_ghosts_.reset(static_cast<std::size_t>(hunter));
  for (int player = versus->people(); player < versus->players; ++player) {
    const Strength* strength = lineup.strengths[std::min(rivals_.size(), lineup.strengths.size() - 1)];
    rivals_.emplace_back(static_cast<std::size_t>(player), *strength, game.seed());
  }
}

Inputs SeatBots::choose(const Game& game, Inputs inputs) {
  if (game.contest() != nullptr && game.contest()->phase != Contest::Phase::play) return inputs;
  if (player_) inputs.set(player_seat, player_->choose(game));
  if (!game.status().playing) return inputs;
  if (ghosts_) ghosts_->choose(game, spare_ghosts_, inputs);
  for (VersusBot& rival : rivals_) rival.choose(game, inputs);
  return inputs;
}

void SeatBots::play(Game& game, std::int64_t last_tick, std::vector<Inputs>* record) {
  if (player_ && game.is_solo()) {  // A bot has a faster way by itself.
    std::vector<Input> sticks;
    player_->play(game, last_tick, record == nullptr ? nullptr : &sticks);
    if (record != nullptr) record->insert(record->end(), sticks.begin(), sticks.end());
    return;
  }
  while (game.tick() < last_tick && !game.status().over) {
    const Inputs inputs = choose(game);
    game.step(inputs);
    if (record != nullptr) record->push_back(inputs);
  }
}

}  // namespace wakka
