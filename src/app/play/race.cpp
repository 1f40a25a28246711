#include "app/play/race.hpp"

#include "app/daily/daily_game.hpp"
#include "core/text.hpp"

namespace wakka {

Rival::Rival(std::string who, Setup its_setup, std::vector<Input> its_inputs)
    : name(std::move(who)), setup(std::move(its_setup)), inputs(std::move(its_inputs)) {
  setup.endless_lives = false;
  Game game(setup);
  is_a_daily_game = date_of_daily(setup).has_value();
  for (const Input input : inputs) {
    if (game.status().over) break;
    is_a_daily_game = is_a_daily_game && !daily_is_over(game);
    game.step(input);
  }
  inputs.resize(static_cast<std::size_t>(game.tick()));
  score = game.status().score;
}

void Race::follow(const Game& own) {
  while (game_.tick() < own.tick() && !has_finished())
    game_.step(rival_->inputs[static_cast<std::size_t>(game_.tick())]);
}

void Race::mark(Scene& scene, Micros elapsed) const {
  Scene theirs;
  game_.describe(theirs, std::min(elapsed, game_.duration()));
  const Figure& figure = theirs.cast.player();
  if (!has_finished() && theirs.board.level == scene.board.level && figure.look == Look::normal) scene.rival = figure;
}

std::string Race::standing(std::int64_t own_score) const {
  const std::int64_t lead = own_score - game_.status().score;
  return concat(rival_->name, ' ', with_commas(game_.status().score), has_finished() ? " in all" : "", ", you ",
                lead < 0 ? '-' : '+', with_commas(std::abs(lead)));
}

std::string Race::verdict(std::int64_t own_score) const {
  const std::string theirs = concat(rival_->name, " scored ", with_commas(rival_->score), ". ");
  if (own_score == rival_->score) return theirs + "It is a tie.";
  return concat(theirs, own_score > rival_->score ? "You win by " : "You lose by ",
                with_commas(std::abs(own_score - rival_->score)), '.');
}

}  // namespace wakka
