#include "app/storage/progress.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "platform/files.hpp"
#include "view/page/page.hpp"

namespace wakka {
namespace {

Path stars_file(const Folders& folders, std::string_view lesson, int stars) {
  return folders.lessons() / concat(lesson, '_', stars, ".stars");
}

}  // namespace

std::vector<Path> Progress::files_of(const Path& folder, std::string_view extension) const {
  std::vector<Path> files = files_in(folder);
  for (const auto& [file, result] : unsaved_) files.push_back(file);
  std::erase_if(files, [&](const Path& file) { return file.extension() != extension; });
  return files;
}

std::map<std::string, int> Progress::stars() const {
  std::map<std::string, int> best;
  for (const Path& file : files_of(folders_.lessons(), ".stars")) {
    const std::string name = text_of(file.stem());
    const std::vector<std::string_view> parts = split(name, '_');
    const int stars = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
    if (stars < 1 || stars > most_stars) continue;
    int& known = best[std::string(parts[0])];
    known = std::max(known, stars);
  }
  return best;
}

void Progress::add_stars(const std::string& lesson, int stars) {
  const int before = this->stars()[lesson];
  if (stars <= before) return;
  add(stars_file(folders_, lesson, stars),
      {"The name of this file gives a lesson and its stars.\n", stars_file(folders_, lesson, before)});
}

std::map<std::string, DailyResult> Progress::daily_results() const {
  std::map<std::string, DailyResult> best;
  for (const Path& file : files_of(folders_.daily_games(), ".wakka")) {
    const std::string name = text_of(file.stem());
    const std::vector<std::string_view> parts = split(name, '_');
    if (parts.size() != 3) continue;
    const auto points = parse_number<std::int64_t>(parts[1]);
    const auto medal = std::ranges::find(medal_names, parts[2]);
    if (!points || medal == medal_names.end()) continue;
    DailyResult& known = best[std::string(parts[0])];
    if (*points >= known.points) known = {*points, static_cast<int>(medal - medal_names.begin()), file};
  }
  return best;
}

void Progress::add_daily(const std::string& date, std::int64_t points, int medal, std::string replay) {
  const DailyResult before = daily_results()[date];
  if (points <= before.points) return;
  add(folders_.daily_games() / concat(date, '_', points, '_', medal_names[static_cast<std::size_t>(medal)], ".wakka"),
      {std::move(replay), before.replay});
}

std::string Progress::replay_of(const DailyResult& result) const {
  const auto waiting = unsaved_.find(result.replay);
  return waiting != unsaved_.end() ? waiting->second.bytes : read_file(result.replay, replay_limit);
}

void Progress::add(const Path& file, Unsaved result) {
  if (const auto waiting = unsaved_.extract(result.outdone)) result.outdone = waiting.mapped().outdone;
  unsaved_[file] = std::move(result);
  if (const std::string trouble = store_all(); !trouble.empty())
    warn_(concat("this result is not saved yet, and is tried again until you leave: ", trouble));
}

bool Progress::retry() { return !is_saved() && store_all().empty(); }

std::string Progress::store_all() {
  std::string trouble;
  std::erase_if(unsaved_, [&](const auto& entry) {
    try {
      save_file(entry.first, entry.second.bytes);
    } catch (const Error& error) {
      trouble = error.what();
      return false;
    }
    if (!entry.second.outdone.empty()) remove_file(entry.second.outdone);
    return true;
  });
  return trouble;
}

}  // namespace wakka
