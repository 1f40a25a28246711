#pragma once

// The player's record: what the summaries of many games add up to.

#include "agents/coach/book_tries.hpp"
#include "play/stats/past_games.hpp"
#include "store/training_log.hpp"

namespace wakka {

struct CellAmount {
  Tile cell;
  int amount = 0;
};
/// The largest first.
using CellAmounts = std::vector<CellAmount>;

/// Adds up what was lost in one maze.
class MazeLosses {
 public:
  /// It must outlive this.
  void add(const GameSummary::Losses& losses) { all_.push_back(&losses); }

  int games() const { return static_cast<int>(all_.size()); }
  /// To one ghost, or to any.
  CellAmounts deaths(std::optional<std::size_t> ghost = {}) const;
  bool has_corners() const {
    return std::ranges::any_of(all_, [](const GameSummary::Losses* losses) { return !losses->corners.empty(); });
  }
  /// In frames.
  CellAmounts corners() const;

 private:
  std::vector<const GameSummary::Losses*> all_;
};

/// The games of one top ten, which can be compared with each other. It points into the `PastGames`.
struct TableStats {
  struct InMaze {
    const PastGame* game;  ///< The latest that had it,
    int level;             ///< on this level.
    MazeLosses losses;
  };
  struct Times {
    const PastGame* best_game = nullptr;
    GameSummary::LevelTime best;
    Micros latest{};
    int clears = 0;
  };

  /// `all` has the games of every table, the oldest first.
  TableStats(std::string name, std::span<const PastGame* const> all);

  const GameInfo& info() const;
  std::string title() const;
  int deaths() const;

  std::string table;
  std::vector<const PastGame*> games;
  const PastGame* best = nullptr;
  int highest_level = 0;
  std::array<int, max_ghosts> deaths_by_ghost{};
  // These are empty where no two games have the same maze.
  std::map<std::uint64_t, InMaze> mazes;
  std::map<int, Times> times;  ///< By level.
};

/// "1.2 s under your best".
std::string against_the_best(Micros time, Micros best);

/// Those that have games, with the one that was played last in front.
std::vector<std::string> tables_of(std::span<const PastGame* const> games);

/// How the player does with one of the book's patterns.
struct PatternStats {
  int attempts = 0;
  int clears = 0;
  std::map<BookTurn, int> misses;

  /// The most missed first.
  std::vector<std::pair<BookTurn, int>> worst_turns() const;
};

inline std::string pattern_subject(int level) { return concat("level-", level); }
/// The log, and what the games that are kept add to it, the oldest first.
std::vector<TrainingEvent> training_history(const PastGames& past, const TrainingLog& log);
/// By the pattern's first level. Only those that were tried.
std::map<int, PatternStats> pattern_stats(std::span<const TrainingEvent> history);

}  // namespace wakka
