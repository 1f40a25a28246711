#pragma once

#include <map>

#include "agents/coach/game_summary.hpp"
#include "store/folders.hpp"
#include "store/stamp.hpp"

namespace wakka {

/// The daily games have this in place of a top ten's name.
inline constexpr std::string_view daily_table = "arcade-daily";

/// A stored replay, summed up.
struct PastGame {
  enum class Use : std::uint8_t {
    none,
    game,      ///< The player's own, alone and in earnest.
    copy,      ///< That of a score or a daily result. It counts if its game is no longer kept.
    shared,    ///< It does not count, and nor do the copies that its scores have.
    practice,  ///< With the pattern book, in a release that kept no training log.
  };

  std::string place;  ///< In the data folder.
  Use use = Use::none;
  bool is_over = false;  ///< Otherwise its file may yet grow.
  std::uint64_t file_hash = 0;
  std::uint64_t setup_hash = 0;
  std::int64_t began = 0;  ///< In microseconds, or 0 if its name does not say.
  std::int32_t day = 0;    ///< As it was where it was played, counted from 1970.
  // As a `Score` has them.
  std::string table;
  std::string maze;
  std::string conditions;
  GameSummary summary;

  Date date() const { return Date(std::chrono::days(day)); }
  bool has_fixed_mazes() const { return table != daily_table && table.find("-random") == std::string::npos; }
};

/// The games that are kept. Each is played once to sum it up, and the summaries are cached in a file that can be lost.
class PastGames {
 public:
  explicit PastGames(Folders folders) : folders_(std::move(folders)) {}

  /// Looks at what is stored now. It makes earlier pointers void.
  void refresh();
  /// Sums up new games for about that many ticks.
  void work(std::int64_t ticks);
  /// The games that wait for that.
  std::size_t unread() const { return unread_.size(); }
  /// Writes the cache, which `work` does by itself when it is done.
  void save();

  /// Those that count, the oldest first.
  std::vector<const PastGame*> games() const;
  std::vector<const PastGame*> practice() const;
  Path file_of(const PastGame& game) const { return folders_.data / game.place; }

 private:
  void load();
  std::vector<std::string> places() const;
  bool is_up_to_date(const PastGame& game) const;
  /// Returns the ticks that it played.
  std::int64_t sum_up(PastGame& game);
  const Game& start_of(const Setup& setup);

  Folders folders_;
  std::map<std::string, PastGame> known_;  ///< By place.
  std::vector<std::string> unread_;
  std::map<std::string, std::pair<std::string, Game>> starts_;  ///< Of each game, the last, with its set-up.
  bool is_loaded_ = false;
  bool has_changed_ = false;
};

}  // namespace wakka
