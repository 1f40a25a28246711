#pragma once

#include "store/daily.hpp"
#include "store/label.hpp"

namespace wakka {

/// A game to race against.
struct Rival {
  /// Plays the inputs to find the score. With endless lives it would be no race, so they stop at game over.
  Rival(std::string who, Setup its_setup, std::vector<Input> its_inputs);

  // For when the player's game is over.
  std::string headline(std::int64_t own_score) const;
  std::string verdict() const;

  bool is_a_friend() const { return name != your_best && name != your_rival; }

  std::string name;  ///< For `rival_in_words`.
  Setup setup;
  std::vector<Input> inputs;
  std::int64_t score = 0;
  std::optional<Date> daily;  ///< If it kept to the rules of that date's game.
};

/// Adds the player of another game to a scene, while both are on one level.
void add_rival(Scene& scene, const Scene& theirs, Ink ink = Ink::plain, char tag = 0);
/// "40 ahead of Ada", "Level with Ada" or "40 behind Ada".
std::string lead_in_words(std::int64_t lead, std::string_view name);

/// A rival's game, which keeps in step with the player's.
class Race {
 public:
  explicit Race(std::shared_ptr<const Rival> rival) : rival_(std::move(rival)), game_(rival_->setup) {}

  void follow(const Game& own);
  void mark(Scene& scene, Micros elapsed) const;
  /// "40 ahead of your best", by the rival's score at this moment.
  std::string standing(std::int64_t own_score) const;

 private:
  bool has_finished() const { return game_.tick() == std::ssize(rival_->inputs); }

  std::shared_ptr<const Rival> rival_;
  Game game_;
};

}  // namespace wakka
