#pragma once

#include "agents/coach/route_follower.hpp"
#include "core/fields.hpp"

namespace wakka {

/// What there is to remember of how one person's game went.
struct GameSummary {
  struct Death {
    std::int32_t tick = 0;
    Tile cell;
    std::uint8_t ghost = 0;

    void fields(auto& visit) { visit(tick, cell, ghost); }
  };
  struct CornerLoss {
    Tile cell;
    std::int32_t frames = 0;

    void fields(auto& visit) { visit(cell, frames); }
  };
  /// What was lost in one maze, on however many levels.
  struct Losses {
    std::uint64_t maze = 0;  ///< Its `layout_hash`.
    std::int32_t level = 1;  ///< The first that had it.
    std::vector<Death> deaths;
    std::vector<CornerLoss> corners;

    int frames() const;
    void fields(auto& visit) {
      visit(maze, level);
      visit_with_length(visit, deaths);
      visit_with_length(visit, corners);
    }
  };
  /// From a level's first tick of play to its last dot.
  struct LevelTime {
    std::int32_t level = 1;
    std::int32_t first_tick = 0;
    std::int32_t milliseconds = 0;

    Micros time() const { return std::chrono::milliseconds(milliseconds); }
    void fields(auto& visit) { visit(level, first_tick, milliseconds); }
  };
  /// A board on which the player followed the book's pattern for a good while.
  struct BookTry {
    std::uint8_t level = 1;  ///< As `book_level_for` gives it.
    bool is_cleared = false;
    std::int16_t missed = -1;  ///< The place of the turn to blame, if there is one.

    void fields(auto& visit) { visit(level, is_cleared, missed); }
  };

  std::int64_t score = 0;
  std::int32_t level = 1;
  std::vector<Losses> mazes;
  std::vector<LevelTime> times;
  std::vector<BookTry> tries;

  void write_to(ByteWriter& writer) const;
  void read_from(ByteReader& reader);
  void fields(auto& visit) {
    visit(score, level);
    visit_with_length(visit, mazes);
    visit_with_length(visit, times);
    visit_with_length(visit, tries);
  }
};

/// Plays a solo game, and sums it up as it goes.
class Summariser {
 public:
  /// `start` must be at tick 0.
  explicit Summariser(const Game& start);

  /// Plays those of a game's inputs that it has not played yet.
  void follow(std::span<const Inputs> inputs);

  const Game& game() const { return game_; }
  const GameSummary& summary() const { return summary_; }
  /// On this level so far. Nothing between levels.
  std::optional<Micros> level_time() const;

 private:
  void begin_level();
  void note_a_corner();
  void note(Events events);
  void follow_the_book(Events events);

  Setup setup_;
  Game game_;
  GameSummary summary_;
  std::optional<GameSummary::LevelTime> level_;
  std::size_t maze_ = 0;  ///< Its place in the summary.
  int last_corner_ = 0;
  int book_level_ = 0;
  std::optional<RouteFollower> on_the_book_;
};

}  // namespace wakka
