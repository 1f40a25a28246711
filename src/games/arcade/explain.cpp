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

Activity aim_of(const State& state, const Board& board, std::size_t number) {
  if (heads_for_corner(state, number))
    return {msgid("{0} is heading for his corner, as all do in scatter."),
            msgid("{0} was heading for his corner, as all do in scatter.")};
  switch (number) {
    case blinky:
      if (state.elroy_stage > 0)
        return {msgid("{0} is aiming straight at you, at Elroy's speed."),
                msgid("{0} was aiming straight at you, at Elroy's speed.")};
      return {msgid("{0} is aiming straight at you."), msgid("{0} was aiming straight at you.")};
    case pinky:
      if (state.player.heading == Direction::up)
        return {msgid("{0} is aiming four tiles ahead of you and four to the left."),
                msgid("{0} was aiming four tiles ahead of you and four to the left.")};
      return {msgid("{0} is aiming four tiles ahead of you."), msgid("{0} was aiming four tiles ahead of you.")};
    case inky:
      return {msgid("{0} is aiming past you, at the far side from Blinky."),
              msgid("{0} was aiming past you, at the far side from Blinky.")};
    default:
      if (clyde_target(state, board) == state.player.tile)
        return {msgid("{0} is aiming at you from afar."), msgid("{0} was aiming at you from afar.")};
      return {msgid("{0} is heading for his corner, as he does when you are near."),
              msgid("{0} was heading for his corner, as he does when you are near.")};
  }
}

}  // namespace

Explanation Rules::explain(const arcade::State& state, std::size_t number) const {
  const Ghost& ghost = state.ghosts[number];
  if (ghost.is_eyes())
    return {{msgid("{0} is going home."), msgid("{0} was going home.")},
            tr("Eyes aim at the door, and come back to life inside.")};
  if (ghost.is_waiting())
    return {{msgid("{0} is waiting in the house."), msgid("{0} was waiting in the house.")}, tr(chase_rules[number])};
  if (ghost.place == Place::stuck)
    return {{msgid("{0} is standing still."), msgid("{0} was standing still.")}, tr(chase_rules[number])};
  if (ghost.place != Place::out)
    return {{msgid("{0} is leaving the house."), msgid("{0} was leaving the house.")}, tr(chase_rules[number])};
  if (ghost.blue)
    return {{msgid("{0} is frightened."), msgid("{0} was frightened.")},
            tr("At each tile he takes the next way from a fixed list, and has no target.")};
  return {aim_of(state, board(state), number), tr(chase_rules[number])};
}

std::size_t Rules::catcher(const arcade::State& state) const {
  arcade::State caught = state;  // Nobody has moved since.
  return ghost_met(Frame{caught, board(state)}).value_or(blinky);
}

}  // namespace wakka::arcade
