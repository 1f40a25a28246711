#include "agents/course/live_program.hpp"

#include "agents/course/cell_steps.hpp"

namespace wakka {

Input LiveProgram::choose(const Game& game, std::size_t seat) {
  const Game board = game.board_in_play();
  const int round = game.contest() != nullptr ? game.contest()->round : 0;
  if (std::exchange(round_, round) != round || !board.status().playing) forget();
  if (!board.status().playing) return Input::none;
  const bool stands_still = !game.status().playing;
  return seat == player_seat ? run(board, stands_still) : hunt(board, stands_still, seat);
}

std::optional<LiveProgram::Question> LiveProgram::take_question() {
  if (is_thinking_ || !stretch_.question) return std::nullopt;
  is_thinking_ = stretch_.has_asked = true;
  return std::exchange(stretch_.question, {});
}

void LiveProgram::answer(Inputs sticks) {
  is_thinking_ = false;
  if (std::exchange(stretch_.has_asked, false)) stretch_.answer = sticks;
}

Input LiveProgram::run(const Game& board, bool stands_still) {
  std::deque<Input>& sticks = stretch_.sticks_to_the_next_cell;
  if (sticks.empty() && !stretch_.answer && !stretch_.has_asked) stretch_.question = {board, true};
  if (sticks.empty() && stretch_.answer && !stands_still) set_off(board, stretch_.answer->player());
  if (sticks.empty() || stands_still) return Input::none;
  const Input stick = sticks.front();
  sticks.pop_front();
  return stick;
}

void LiveProgram::set_off(const Game& board, Input way) {
  LoggedGame ahead{board};
  const bool is_caught = step_to_cell(ahead, way).has(Event::caught);
  // The pause that the copy has met may never come, since people steer the real ghosts.
  const std::int64_t in_play = ahead.game.counters().play_ticks - board.counters().play_ticks;
  for (const Inputs inputs : ahead.log.inputs()) {
    if (std::ssize(stretch_.sticks_to_the_next_cell) <= in_play)
      stretch_.sticks_to_the_next_cell.push_back(inputs.player());
  }
  stretch_.answer.reset();
  if (!is_caught && !ahead.game.status().over) stretch_.question = {std::move(ahead.game), true};
}

Input LiveProgram::hunt(Game board, bool stands_still, std::size_t seat) {
  const Input stick = stretch_.answer.value_or(Inputs())[seat];
  Inputs guess(push(board.cast().player().heading));
  guess.set(seat, stick);
  if (!stands_still) board.step(guess);
  const std::optional<std::uint64_t> situation = situation_of(board, 1U << (seat - seat_of_ghost(0)));
  if (std::exchange(stretch_.situation, situation) != situation && situation && board.status().playing)
    stretch_.question = {std::move(board), false};
  return stick;
}

}  // namespace wakka
