#include "maze/files/sources.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "maze/check.hpp"
#include "maze/files/built_in.hpp"
#include "maze/furnish.hpp"
#include "platform/folders.hpp"

namespace wakka {
namespace {

class SourceLoader {
 public:
  explicit SourceLoader(const ReadOptions& options) : options_(options) {}

  void add(const std::string& name) {
    const Path path(name);
    if (lower_case(name) == tour_name && !names_a_file(name)) {
      all.name = the_tour().name;
      int number = 0;
      for (const MazePtr& maze : the_tour().mazes)
        add_maze(concat(tour_name, '-', ++number), as_maze_file(maze->plan()));
    } else if (!names_a_file(name)) {
      add_maze(printable(name), load_maze(name, options_));
    } else if (is_folder(path)) {
      add_folder(path);
    } else {
      add_file(path, read_file(path), false);
    }
  }

  SourcedMazes all;

 private:
  void add_maze(std::string source, MazeFile file) {
    if (all.mazes.size() == max_series_length)
      throw Error(source, ": with this, there are more mazes than the limit of ", max_series_length);
    if (options_.furnishes) furnish(file);
    all.mazes.push_back({std::move(source), std::move(file)});
  }

  /// Returns false if it is no maze and `may_skip` is set.
  bool add_file(const Path& path, std::string_view bytes, bool may_skip) {
    if (is_a_series_file(bytes)) {
      SeriesFile series = parse_series(bytes, display_name(path));
      all.name = series.name;
      all.comments.insert(all.comments.end(), series.comments.begin(), series.comments.end());
      for (MazeFile& maze : series.mazes) add_maze(display_name(path), std::move(maze));
      return true;
    }
    MazeFile file = parse_maze(bytes, path, options_);
    if (may_skip && file.format.empty()) return false;
    check(file);
    add_maze(display_name(path), std::move(file));
    return true;
  }

  void add_folder(const Path& folder) {
    std::vector<Path> files = files_in(folder);
    std::ranges::stable_sort(files, {}, [](const Path& file) { return sorting_key(text_of(file.filename())); });
    std::vector<std::string> skipped;
    for (const Path& file : files) {
      if (is_larger_than(file, text_limit) || !add_file(file, read_file(file), true))
        skipped.push_back(display_name(file.filename()));
    }
    if (skipped.size() == files.size()) throw Error(display_name(folder), ": there is no maze in this folder");
    if (!skipped.empty()) {
      all.warnings +=
          concat(display_name(folder), ": warning: ", skipped.front(), " is no maze, and is skipped",
                 skipped.size() > 1 ? concat(", with ", counted(std::ssize(skipped) - 1, "more file")) : "", '\n');
    }
    all.name = display_name((absolute_path(folder) / "").lexically_normal().parent_path().filename());
  }

  const ReadOptions& options_;
};

}  // namespace

SourcedMazes load_mazes(std::span<const std::string> names, const ReadOptions& options) {
  SourceLoader loader(options);
  for (const std::string& name : names) loader.add(name);
  if (names.size() > 1) loader.all.name.clear();
  return std::move(loader.all);
}

Series playable(const SourcedMazes& all, std::string& warnings) {
  const auto is_faulty = [](const SourcedMaze& maze) { return maze.file.has_errors(); };
  if (const auto first = std::ranges::find_if(all.mazes, is_faulty); first != all.mazes.end()) {
    const auto others = std::ranges::count_if(all.mazes, is_faulty) - 1;
    throw UnplayableMaze(
        first->file, first->source,
        others > 0 ? concat(counted(others, "more maze"), " cannot be played; maze check lists them") : "");
  }
  Series series{.name = std::string(trim(first_characters(all.name, 60))), .comments = all.comments};
  if (const std::string& first = all.mazes.front().file.plan.name; series.name.empty())
    series.name = concat(first.empty() ? "A maze" : first,
                         all.mazes.size() > 1 ? concat(" and ", all.mazes.size() - 1, " more") : "");
  warnings += all.warnings;
  int unshown = 0;
  for (const auto& [source, file] : all.mazes) {
    series.mazes.push_back(playable(file, source));
    const int room = most_report_lines - 1 - static_cast<int>(std::ranges::count(warnings, '\n'));
    if (room > 1) warnings += describe_problems(file, source, all.mazes.size() > 1 ? 2 : room);
    if (room <= 1 && !file.problems.empty()) ++unshown;
  }
  if (unshown > 0)
    warnings += concat("there are warnings for ", counted(unshown, "more maze"), "; maze check lists them\n");
  if (series.mazes.size() > 1) require_within_limits(series);
  return series;
}

}  // namespace wakka
