#include "replay/recording/solo.hpp"

#include "core/message.hpp"

namespace wakka {

std::vector<Input> solo_sticks(const Setup& setup, std::span<const Inputs> inputs, std::string_view what) {
  if (!setup.is_solo()) throw Error(tr("{0} needs a game of one player against the game's own ghosts", what));
  return sticks_in(inputs);
}

Timeline own_game(const Timeline& turns, std::size_t player) {
  Setup setup = turns.game().setup();
  Game both(setup);
  setup.take_turns = false;
  Timeline own{Game(setup)};
  for (const Inputs inputs : turns.inputs()) {
    if (both.contest()->phase == Contest::Phase::play && both.contest()->runner == player) own.play(inputs);
    both.step(inputs);
  }
  return own;
}

}  // namespace wakka
