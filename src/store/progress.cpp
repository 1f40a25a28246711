#include "store/progress.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/message.hpp"
#include "platform/files.hpp"

namespace wakka {
namespace {

Path stars_file(const Folders& folders, std::string_view lesson, int stars) {
  return folders.lessons() / concat(lesson, '_', stars, ".stars");
}

}  // namespace

int streak_in(const DailyResults& results, Date today) {
  const Date last = results.contains(date_text(today)) ? today : today - std::chrono::days(1);
  int days = 0;
  while (results.contains(date_text(last - std::chrono::days(days)))) ++days;
  return days;
}

std::vector<Path> Progress::files_of(const Path& folder, std::string_view extension) const {
  std::vector<Path> files = saves_.files_in(folder);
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
  add(stars_file(folders_, lesson, stars), "The name of this file gives a lesson and its stars.\n",
      stars_file(folders_, lesson, before));
}

DailyResults Progress::daily_results() const {
  DailyResults best;
  for (const Path& file : files_of(folders_.daily_games(), ".wakka")) {
    const std::string name = text_of(file.stem());
    const std::vector<std::string_view> parts = split(name, '_');
    const bool has_waited = parts.size() == 4 && parts[3] == "waits";
    if (parts.size() != 3 && !has_waited) continue;
    const auto points = parse_number<std::int64_t>(parts[1]);
    const auto medal = std::ranges::find(medal_names, parts[2]);
    if (!points || medal == medal_names.end()) continue;
    DailyResult& known = best[std::string(parts[0])];
    if (*points >= known.points) known = {*points, static_cast<int>(medal - medal_names.begin()), file, has_waited};
  }
  return best;
}

void Progress::add_daily(const std::string& date, std::int64_t points, int medal, const std::string& replay,
                         bool has_waited) {
  const DailyResult before = daily_results()[date];
  if (points <= before.points) return;
  add(folders_.daily_games() / concat(date, '_', points, '_', medal_names[static_cast<std::size_t>(medal)],
                                      has_waited ? "_waits" : "", ".wakka"),
      replay, before.replay);
}

void Progress::add(const Path& file, const std::string& bytes, const Path& outdone) {
  const auto write = [=] {
    save_file(file, bytes);
    if (!outdone.empty()) remove_file(outdone);
  };
  saves_.add({file, tr("Your result"), write, [bytes] { return bytes; }});
  saves_.forget(outdone);
}

}  // namespace wakka
