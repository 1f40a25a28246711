#pragma once

#include <deque>

#include "games/game.hpp"

namespace wakka {

/// The seat of a program that takes its time, in a game that does not wait for it. The program is asked about a
/// position that is still to come: the runner's next cell, or a ghost's next tick. A late answer counts from when it
/// comes.
class LiveProgram {
 public:
  struct Question {
    Game board;
    bool is_for_the_runner = false;
  };

  /// For each tick in turn.
  Input choose(const Game& game, std::size_t seat);
  /// Before another game.
  void forget() { stretch_ = {}; }

  /// Nothing while the last one has had no answer.
  std::optional<Question> take_question();
  void answer(Inputs sticks);

 private:
  /// All that a pause or another round makes void.
  struct Stretch {
    std::optional<Question> question;
    bool has_asked = false;
    std::optional<Inputs> answer;
    std::deque<Input> sticks_to_the_next_cell;
    std::optional<std::uint64_t> situation;
  };

  Input run(const Game& board, bool stands_still);
  void set_off(const Game& board, Input way);
  Input hunt(Game board, bool stands_still, std::size_t seat);

  Stretch stretch_;
  int round_ = 0;
  bool is_thinking_ = false;
};

}  // namespace wakka
