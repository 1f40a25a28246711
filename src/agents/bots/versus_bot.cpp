#include "agents/bots/versus_bot.hpp"

#include <utility>

#include "core/named.hpp"

namespace wakka {

std::vector<const Strength*> strengths_named(std::string_view names) {
  std::vector<const Strength*> found;
  for (const std::string_view name : split(names, ','))
    found.push_back(&named<Strength>(strengths, trim(name), "strength"));
  return found;
}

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
    greedy_ = GreedyPlanner(random_.next());
    if (strength_->searches) search_ = make_bot(game, {"search"});
  }
  if (search_) return search_->choose(game);
  const Cast cast = game.cast();
  return greedy_.choose(*game.maze(), game.food(), lapses_at(cast.player().tile) ? Cast(cast.player()) : cast,
                        game.status().food_left);
}

void VersusBot::hunt(const Game& game, std::size_t ghost, Inputs& inputs) {
  const std::optional<GhostChoice> choice = game.next_choice(ghost);
  if (choice && lapses_at(choice->tile)) {
    inputs.set(seat_of_ghost(ghost), push(random_.pick(choice->ways)));
  } else {
    hunter_->choose(game, 1U << ghost, inputs);
  }
}

bool VersusBot::lapses_at(Tile cell) {
  if (std::exchange(cell_, cell) != cell) lapses_ = random_.percent(strength_->lapse_percent);
  return lapses_;
}

}  // namespace wakka
