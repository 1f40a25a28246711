#pragma once

#include <functional>
#include <map>

#include "app/storage/folders.hpp"

namespace wakka {

/// For no medal, and then for each.
inline constexpr std::array<std::string_view, 4> medal_names{"none", "bronze", "silver", "gold"};

struct DailyResult {
  std::int64_t points = 0;
  int medal = 0;
  Path replay;
};

/// The player's stars in lessons, and best daily games. Each result is in the name of a file of its own, and the best
/// one counts. So two running copies cannot undo each other's, and a damaged file loses none.
class Progress {
 public:
  using Warn = std::function<void(const std::string&)>;

  Progress(Folders folders, Warn warn) : folders_(std::move(folders)), warn_(std::move(warn)) {}

  /// By lesson.
  std::map<std::string, int> stars() const;
  void add_stars(const std::string& lesson, int stars);

  /// By date, as in "2031-05-17".
  std::map<std::string, DailyResult> daily_results() const;
  /// Keeps it if it is the best of its date.
  void add_daily(const std::string& date, std::int64_t points, int medal, std::string replay);
  std::string replay_of(const DailyResult& result) const;

  bool is_saved() const { return unsaved_.empty(); }
  /// Tries again to store what could not be. Returns true if that has just worked.
  bool retry();

 private:
  struct Unsaved {
    std::string bytes;
    Path outdone;  ///< It is removed once this is stored.
  };

  std::vector<Path> files_of(const Path& folder, std::string_view extension) const;
  void add(const Path& file, Unsaved result);
  /// Returns what went wrong, if anything did.
  std::string store_all();

  Folders folders_;
  Warn warn_;
  std::map<Path, Unsaved> unsaved_;
};

}  // namespace wakka
