#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "games/shared/setup.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/label.hpp"
#include "store/save_queue.hpp"

namespace wakka {

inline constexpr std::size_t scores_kept = 10;
inline constexpr std::string_view no_initials = "---";
inline constexpr int longest_initials = 3;

struct Score {
  std::string table;  ///< See `score_table_for`.
  std::string id;     ///< From `unique_stamp`.
  std::string maze;
  std::string initials;
  std::int64_t points = 0;
  int level = 1;
  std::string conditions;  ///< How the game differed from the usual one: "from level 5, 9 lives". In English.

  std::string date() const { return first_characters(id, 10); }
  /// The conditions, with those that its table stands for: "hard, fast, 9 lives".
  std::string all_conditions() const;
  /// For where there is no room for them: "1,250*", and elsewhere "* 9 lives". Without any, "1,250" and nothing.
  std::string starred_points() const { return grouped(points) + (all_conditions().empty() ? "" : "*"); }
  std::string footnote() const { return all_conditions().empty() ? "" : "* " + all_conditions(); }
};

/// The name of the table for a game, its maze and those options that have a top ten of their own: "arcade",
/// "trail-random", "arcade+hard+fast". A maze or a series keeps its table when it is renamed or recoloured.
std::string score_table_for(const Setup& setup);
std::string_view game_of_table(std::string_view table);
/// "hard, fast", or nothing.
std::string variant_of_table(std::string_view table);
/// For `Score::conditions`.
std::string conditions_of_score(const Setup& setup, const Label& label);
/// Short enough for a phone. `maze` is that of a score in it.
std::string title_of_table(std::string_view table, const std::string& maze);

/// The top ten of each game and maze. Every score is a file of its own that is written whole or not at all, so two
/// running copies never touch the same file and no failure can take older scores with it.
class ScoreBook {
 public:
  ScoreBook(Folders folders, SaveQueue& saves) : folders_(std::move(folders)), saves_(saves) {}

  /// Best first. Damaged files are set aside on the way.
  std::vector<Score> top(const std::string& table) const;
  /// One of no points if there is none.
  Score best(const std::string& table) const;
  std::vector<std::string> tables() const;
  bool qualifies(const std::string& table, std::int64_t points) const;

  /// Whether a newer release has written that score. Its files are then never touched.
  bool is_too_new(const std::string& table, const std::string& id) const;
  /// Adds a score with the replay behind it, or with no replay rewrites one that was added.
  void save(const Score& score, std::string_view replay = {});
  /// Throws an `Error` if it is lost.
  Replay replay_of(const Score& score) const;

  /// Brings scores that had to be kept elsewhere into their proper folder, if that works now.
  void move_back_from_fallback() const;

 private:
  void write(const Score& score, std::string_view extension, const std::string& bytes) const;
  std::vector<Path> folders_in_use() const;
  std::vector<Score> all_in(const std::string& table) const;
  void drop_beyond_tenth(const std::string& table) const;

  Folders folders_;
  SaveQueue& saves_;
};

}  // namespace wakka
