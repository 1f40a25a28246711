#include "replay/pattern/pattern_player.hpp"

namespace wakka {

PatternPlayer::PatternPlayer(Pattern pattern)
    : pattern_(std::make_shared<const Pattern>(std::move(pattern))),
      boards_(static_cast<int>(boards_of(*pattern_).size())) {}

std::optional<Input> PatternPlayer::work_on(const Move& move, const Situation& now) {
  const int ticks_spent = ticks_++;
  if (move.kind == Move::Kind::turn) {
    if (ticks_spent == 0)
      turning_ = {move.tile - now.first_tile, direction_of(move.input),
                  move.ticks + (lateness_ ? lateness_(next_) : 0)};
    return turning_.stick(*now.maze, now.momentum, now.tile, now.heading);
  }
  if (move.kind == Move::Kind::next_board) {
    if (now.level == level_) return push(now.heading);
    level_ = now.level;
    return std::nullopt;
  }
  if (ticks_spent == move.ticks) return std::nullopt;
  if (move.kind == Move::Kind::hold) return move.input;
  return now.momentum == Momentum::rolls_on ? push(now.heading) : Input::none;
}

Input PatternPlayer::stick_for(const Situation& now) {
  level_ = level_.value_or(now.level);
  for (; pending() != nullptr; ++next_, ticks_ = 0) {
    // A board that is cleared early takes its remaining moves with it.
    if (now.level != level_ && pending()->kind != Move::Kind::next_board) continue;
    if (const auto input = work_on(*pending(), now)) return *input;
  }
  return push(now.heading);
}

PatternEnd play_out(Game& game, PatternPlayer& player, int boards, std::int64_t last_tick) {
  return game.visit([&](auto& match) { return play_out(match, player, boards, last_tick, [](Input) {}); });
}

}  // namespace wakka
