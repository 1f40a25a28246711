#include "play/race.hpp"

#include "core/message.hpp"
#include "play/daily_rules.hpp"

namespace wakka {

Rival::Rival(std::string who, Setup its_setup, std::vector<Input> its_inputs)
    : name(std::move(who)), setup(std::move(its_setup)), inputs(std::move(its_inputs)) {
  setup.endless_lives = false;
  Game game(setup);
  daily = date_of_daily(setup);
  for (const Input input : inputs) {
    if (game.status().over) break;
    if (daily && daily_is_over(game)) daily.reset();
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
  if (!has_finished()) add_rival(scene, theirs);
}

std::string Race::standing(std::int64_t own_score) const {
  return lead_in_words(own_score - game_.status().score, rival_in_words(rival_->name));
}

void add_rival(Scene& scene, const Scene& theirs, Ink ink, char tag) {
  const Figure& figure = theirs.cast.player();
  if (theirs.board.level == scene.board.level && figure.look == Look::normal)
    scene.rivals.push_back({figure, ink, tag});
}

std::string lead_in_words(std::int64_t lead, std::string_view name) {
  if (lead == 0) return tr("Level with {0}", name);
  return lead > 0 ? tr("{0} ahead of {1}", grouped(lead), name) : tr("{0} behind {1}", grouped(-lead), name);
}

std::string Rival::headline(std::int64_t own_score) const {
  if (own_score == score) return tr("A TIE");
  return own_score > score ? tr("YOU WIN") : tr("YOU LOSE");
}

std::string Rival::verdict() const { return tr("The score of {0} was {1}.", rival_in_words(name), grouped(score)); }

}  // namespace wakka
