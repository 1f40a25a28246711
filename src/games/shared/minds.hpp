#pragma once

#include <algorithm>

#include "games/shared/mind.hpp"

namespace wakka {

/// The minds of one game's ghosts, and what they remember. They steer through the seats as any stick does. Since they
/// follow from the game alone, they are a part of it: a copy has them too, and a replay needs only their names.
class Minds {
 public:
  /// Marks the cell that the player has just entered.
  using LeaveScent = void (*)(History&, const Maze&, Tile);
  /// Null for a ghost that keeps its own.
  using OfGhosts = std::array<const Mind*, max_ghosts>;

  Minds(const OfGhosts& minds, LeaveScent leave_scent);

  const Mind* of(std::size_t ghost) const { return minds_[ghost]; }
  bool have_luck() const { return any(&Mind::has_luck); }

  void start(std::uint64_t seed, const Maze& maze);
  void reseed(std::uint64_t seed) { random_ = Random(seed, 'N'); }
  void begin_life(const Maze& maze);
  /// Call this before each tick of play, and then `push_for` each ghost.
  void see(const Maze& maze, const Cast& cast);
  /// A mind thinks once for each choice. It leaves a ghost that can be eaten to the game, and gives way to a `stick`.
  std::optional<Direction> push_for(const Maze& maze, const Cast& cast, std::size_t ghost,
                                    const std::optional<GhostChoice>& choice, Input stick);
  /// A copy that is good while this is unchanged, and whose cost does not grow with the maze.
  Minds branch() const;

  /// All that has a bearing on the future, but for luck.
  void add_position(Hasher& hasher) const;

  /// Whether that ghost's last push was its mind's.
  bool steers(std::size_t ghost) const { return ghosts_[ghost].is_steered; }
  Explanation explain(std::size_t ghost) const;
  /// Adds the badges, and any scent.
  void present(Scene& scene) const;
  /// Shows what a ghost is thinking, in place of what its game has marked of it.
  void study(std::size_t ghost, Scene& scene) const;

  template <class Visit>
  void fields(Visit& visit) {
    visit(ghosts_, player_cell_, random_, history_);
  }

 private:
  struct Ghost {
    GhostChoice choice;  ///< That it last thought about. It has no ways if there is none.
    Thought thought;
    bool is_steered = false;

    template <class Visit>
    void fields(Visit& visit) {
      visit(choice.tile, choice.heading, choice.ways, thought, is_steered);
    }
  };

  bool any(bool Mind::*quality) const {
    return std::ranges::any_of(minds_, [quality](const Mind* mind) { return mind != nullptr && mind->*quality; });
  }

  OfGhosts minds_;
  LeaveScent leave_scent_;
  std::array<Ghost, max_ghosts> ghosts_;
  Tile player_cell_;
  Random random_;
  History history_;
};

}  // namespace wakka
