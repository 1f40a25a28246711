#include "agents/bots/versus_bot.hpp"

#include <utility>

#include "core/named.hpp"

namespace wakka {

const Strength& strength_named(std::string_view name) { return named<Strength>(strengths, name, "strength"); }

void VersusBot::choose(const Game& game, Inputs& inputs) {
  const std::size_t seat = game.contest()->seats[player_];
  if (seat == player_seat) {
    inputs.set(seat, run(game));
  } else {
    hunt(game, seat - seat_of_ghost(0), inputs);
  }
}

Input VersusBot::run(const Game& game) {
  // With a new seed for each round it does not run the same way every time.
  if (std::exchange(round_, game.contest()->round) != game.contest()->round) {
    short_sighted_.emplace(random_.next());
    runner_ = make_bot(game, {std::string(strength_->runs_as)});
  }
  if (strength_->runs_as != "greedy") return runner_->choose(game);
  Cast seen = game.cast();
  for (Figure& ghost : seen.ghosts()) {
    const int sight = strength_->sight;
    if (sight > 0 && squared_distance(ghost.tile, seen.player().tile) > sight * sight) ghost.look = Look::eyes;
  }
  return short_sighted_->choose(*game.maze(), game.food(), seen, game.status().food_left);
}

void VersusBot::hunt(const Game& game, std::size_t ghost, Inputs& inputs) {
  const std::optional<GhostChoice> choice = game.next_choice(ghost);
  if (!choice) return;
  if (std::exchange(junction_, choice->tile) != choice->tile)
    lapse_ = random_.percent(strength_->lapse_percent) ? std::optional(random_.pick(choice->ways)) : std::nullopt;
  if (lapse_) {
    inputs.set(seat_of_ghost(ghost), push(lapse_));
  } else {
    hunter_->choose(game, 1U << ghost, inputs);
  }
}

}  // namespace wakka
