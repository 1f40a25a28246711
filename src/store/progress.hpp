#pragma once

#include <functional>
#include <map>

#include "core/message.hpp"
#include "games/conditions.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/daily.hpp"
#include "store/folders.hpp"
#include "store/save_queue.hpp"

namespace wakka {

/// For no medal, and then for each.
inline constexpr std::array<std::string_view, 4> medal_names{"none", "bronze", "silver", "gold"};

struct DailyResult {
  std::int64_t points = 0;
  int medal = 0;
  Path replay;
  bool has_waited = false;  ///< At junctions.

  /// "4,120, silver".
  std::string in_words() const {
    return listed({grouped(points), medal == 0 ? tr("no medal") : tr(medal_names[static_cast<std::size_t>(medal)]),
                   has_waited ? tr(with_waits) : ""});
  }
};

/// By date, as in "2031-05-17".
using DailyResults = std::map<std::string, DailyResult>;

/// The days in a row with a result, up to today or yesterday.
int streak_in(const DailyResults& results, Date today);
inline std::string streak_in_words(int days) { return tr_n("{0} day in a row", "{0} days in a row", days); }

/// The player's stars in lessons, and best daily games. Each result is in the name of a file of its own, and the best
/// one counts. So two running copies cannot undo each other's, and a damaged file loses none.
class Progress {
 public:
  Progress(Folders folders, SaveQueue& saves) : folders_(std::move(folders)), saves_(saves) {}

  /// By lesson.
  std::map<std::string, int> stars() const;
  void add_stars(const std::string& lesson, int stars);

  DailyResults daily_results() const;
  /// Keeps it if it is the best of its date.
  void add_daily(const std::string& date, std::int64_t points, int medal, const std::string& replay,
                 bool has_waited = false);
  std::string replay_of(const DailyResult& result) const { return saves_.read_file(result.replay); }
  Replay game_of(const DailyResult& result) const {
    return decode_replay(replay_of(result), display_name(result.replay.filename()));
  }

 private:
  std::vector<Path> files_of(const Path& folder, std::string_view extension) const;
  /// `outdone` is removed once the new result is stored.
  void add(const Path& file, const std::string& bytes, const Path& outdone);

  Folders folders_;
  SaveQueue& saves_;
};

}  // namespace wakka
