#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "games/shared/house_rules.hpp"
#include "maze/generator.hpp"

namespace wakka {

/// The mazes of a game, each prepared as that game's `Board`.
template <class Board>
class LevelBoards {
 public:
  using Prepare = std::function<Board(const MazePtr&)>;

  explicit LevelBoards(const Setup& setup)
      : LevelBoards(setup, [house = HouseRules(setup)](const MazePtr& maze) { return Board(maze, house); }) {}
  LevelBoards(const Setup& setup, Prepare prepare)
      : slots_((setup.random_mazes ? max_level : setup.mazes.size()) + 1),
        prepare_(std::move(prepare)),
        random_(setup.random_mazes),
        seed_(setup.seed) {
    if (random_) return;
    for (std::size_t at = 0; at < size(); ++at) slots_[at].board = std::make_unique<Board>(prepare_(setup.mazes[at]));
  }

  std::size_t size() const { return slots_.size() - 1; }

  /// Keeps one more board, which is outside the mazes' turns, and returns its number.
  std::uint16_t add_special(Board board) {
    slots_.back().board = std::make_unique<Board>(std::move(board));
    return static_cast<std::uint16_t>(size());
  }

  /// The number of the board for a level, the mazes taking turns. A random maze is made when it is first entered:
  /// the one time that a step allocates.
  std::uint16_t enter(int level) const {
    const std::size_t at = static_cast<std::size_t>(level - 1) % size();
    if (random_) {
      std::call_once(slots_[at].made, [&] {
        slots_[at].board = std::make_unique<Board>(
            prepare_(std::make_shared<const Maze>(generate_level_maze(seed_, static_cast<int>(at) + 1))));
      });
    }
    return static_cast<std::uint16_t>(at);
  }

  const Board& operator[](std::size_t entered) const { return *slots_[entered].board; }

 private:
  struct Slot {
    mutable std::unique_ptr<const Board> board;
    mutable std::once_flag made;
  };

  std::vector<Slot> slots_;  ///< The last is for `add_special`.
  Prepare prepare_;
  bool random_;
  std::uint64_t seed_;
};

}  // namespace wakka
