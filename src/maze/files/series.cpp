#include "maze/files/series.hpp"

#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/embedded.hpp"
#include "maze/formats/formats.hpp"
#include "maze/report.hpp"

namespace wakka {
namespace {

constexpr int series_version = 1;

bool is_a_divider(const Line& line) { return trim(line.text) == "---"; }

std::optional<std::string_view> header_value(const std::vector<Line>& lines, std::string_view key) {
  for (auto line = lines.begin(); line != lines.end() && !is_a_divider(*line); ++line) {
    if (const auto field = parse_field(line->text); field && field->key == key) return field->value;
  }
  return std::nullopt;
}

/// Blank lines stand in for what is above it, so that its places are right.
MazeFile maze_below(const Line& divider, const char* end) {
  const char* const first = divider.text.data() + divider.text.size();
  MazeFile maze = read_native_maze(std::string(static_cast<std::size_t>(divider.number) - 1, '\n').append(first, end));
  for (Problem& problem : maze.problems) problem.where.line = std::max(problem.where.line, divider.number);
  maze.format = series_format;
  check(maze);
  return maze;
}

}  // namespace

void require_within_limits(const Series& series) {
  if (series.mazes.size() > max_series_length)
    throw Error(tr("the series has more mazes than the limit of {0}", max_series_length));
  std::size_t bytes = 4096;  // For the rest of a set-up.
  for (const MazePtr& maze : series.mazes) bytes += maze_as_line(*maze).size() + 8;
  if (bytes > text_limit.bytes())
    throw Error(tr("the mazes of the series are together larger than {0}", text_limit.text()));
}

bool is_a_series_file(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const std::vector<Line> lines = lines_of(text);
  return header_value(lines, "series") && header_value(lines, "format");
}

SeriesFile parse_series(std::string_view bytes, std::string_view source) {
  const std::string text = decode_text(bytes);
  std::vector<Line> lines = lines_of(text);
  if (const std::string_view version = header_value(lines, "format").value_or("");
      parse_number(version) != series_version) {
    throw Error(tr("{0}: format {1} is not a series that this Wakka reads ({2}); a newer Wakka may", source,
                   quote(version), series_version));
  }
  SeriesFile file{printable(first_characters(header_value(lines, "series").value_or(""), 200))};
  if (file.name.empty()) file.name = "Series";
  for (auto line = lines.begin(); line != lines.end() && !is_a_divider(*line); ++line) {
    const bool is_a_comment = trim(line->text).starts_with("//");
    const std::optional<Field> field = parse_field(line->text);
    if (is_a_comment || (field && field->key != "format" && field->key != "series"))
      file.comments.emplace_back(line->text);
    if (!is_a_comment && !field)
      throw Error(
          tr("{0}:{1}: this line is no part of the header; put a line of --- above each maze", source, line->number));
  }
  std::erase_if(lines, std::not_fn(is_a_divider));
  if (lines.empty()) throw Error(tr("{0}: the series has no maze; put a line of --- above each", source));
  if (lines.size() > max_series_length)
    throw Error(tr("{0}: the series has more mazes than the limit of {1}", source, max_series_length));
  for (std::size_t at = 0; at < lines.size(); ++at) {
    MazeFile& maze = file.mazes.emplace_back(
        maze_below(lines[at], at + 1 < lines.size() ? lines[at + 1].text.data() : text.data() + text.size()));
    if (maze.plan.name.empty()) maze.plan.name = concat("Maze ", at + 1);
  }
  return file;
}

Series read_series(std::string_view bytes, std::string_view source) {
  const SeriesFile file = parse_series(bytes, source);
  Series series{.name = file.name, .comments = file.comments};
  for (const MazeFile& maze : file.mazes) series.mazes.push_back(playable(maze, source));
  require_within_limits(series);
  return series;
}

std::string write_series(const Series& series) {
  std::string text = concat("format: ", series_version, "\nseries: ", series.name, '\n');
  for (const std::string& line : series.comments) text += line + '\n';
  for (const MazePtr& maze : series.mazes) text += "\n---\n" + write_commented_maze(without_flaws(maze->plan()));
  return text;
}

}  // namespace wakka
