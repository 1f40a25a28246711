#include "net/match/stand_in.hpp"

#include "net/match/timed_game.hpp"

namespace wakka::net {

Input StandIn::choose(const Game& game) {
  const bool is_versus = game.versus() != nullptr;
  if (is_versus && !game.status().playing) {
    runner_.reset();
    return Input::none;
  }
  const std::size_t seat = seat_of(game, player_);
  if (seat == player_seat && (runner_options_ || !is_versus)) {
    if (!runner_) runner_ = make_bot(game, runner_options_.value_or(BotOptions{"greedy"}));
    return runner_->choose(game);
  }
  if (!rival_) rival_ = std::make_unique<VersusBot>(player_, *strength_, game.seed());
  Inputs inputs;
  rival_->choose(game, inputs);
  return inputs[seat];
}

}  // namespace wakka::net
