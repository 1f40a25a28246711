// Why a ghost does what it does, in words.
#include "core/message.hpp"
#include "games/arcade/arcade.hpp"
#include "games/arcade/rules/collisions.hpp"
#include "games/arcade/rules/targets.hpp"

namespace wakka::arcade {
namespace {

constexpr std::array<std::string_view, ghost_count> chase_rules{
    msgid("In chase he aims at your tile. As the dots run out he speeds up, and chases even in scatter."),
    msgid("In chase he aims four tiles ahead of you. If you face up, that is also four to the left."),
    msgid("In chase he takes the line from Blinky to the square, two tiles ahead of you, and doubles it."),
    msgid("In chase he aims at you from outside the circle, eight tiles away. Inside it he aims at his corner.")};

std::string aim_of(const State& state, const Board& board, std::size_t number) {
  if (heads_for_corner(state, number)) return tr("heading for his corner, as all do in scatter");
  switch (number) {
    case blinky:
      return state.elroy_stage > 0 ? tr("aiming straight at you, at Elroy's speed") : tr("aiming straight at you");
    case pinky:
      return state.player.heading == Direction::up ? tr("aiming four tiles ahead of you and four to the left")
                                                   : tr("aiming four tiles ahead of you");
    case inky: return tr("aiming past you, at the far side from Blinky");
    default:
      return clyde_target(state, board) == state.player.tile
                 ? tr("aiming at you from afar")
                 : tr("heading for his corner, as he does when you are near");
  }
}

}  // namespace

Explanation Rules::explain(const arcade::State& state, std::size_t number) const {
  const Ghost& ghost = state.ghosts[number];
  if (ghost.is_eyes()) return {tr("going home"), tr("Eyes aim at the door, and come back to life inside.")};
  if (ghost.is_waiting()) return {tr("waiting in the house"), tr(chase_rules[number])};
  if (ghost.place != Place::out) return {tr("leaving the house"), tr(chase_rules[number])};
  if (ghost.blue)
    return {tr("frightened"), tr("At each tile he takes the next way from a fixed list, and has no target.")};
  return {aim_of(state, board(state), number), tr(chase_rules[number])};
}

std::size_t Rules::catcher(const arcade::State& state) const {
  arcade::State caught = state;  // Nobody has moved since.
  return ghost_met(Frame{caught, board(state)}).value_or(blinky);
}

}  // namespace wakka::arcade
