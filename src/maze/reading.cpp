#include "maze/reading.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "maze/built_in.hpp"
#include "maze/check.hpp"
#include "maze/formats/berkeley.hpp"
#include "maze/formats/console.hpp"
#include "maze/formats/native.hpp"
#include "maze/formats/number_text.hpp"
#include "maze/formats/pocket.hpp"
#include "maze/formats/walls.hpp"
#include "platform/files.hpp"

namespace wakka {
namespace {

constexpr std::array<MazeFormat, 5> formats{{
    {"maze", read_native_maze, write_native_maze, true},
    {"lay", read_berkeley_maze, write_berkeley_maze},
    {"dat", read_console_maze, write_console_maze, false, console_columns, console_rows},
    {"walls", read_walls_maze, write_walls_maze, true},
    {"pocket", read_pocket_maze, write_pocket_maze, false, pocket_columns},
}};

const MazeFormat& format_for(std::string_view extension) {
  return *std::ranges::find(formats, extension, &MazeFormat::extension);
}

/// The row that a problem is on, cut to a window around its column, and a line that points at the place.
std::string excerpt(std::string_view line, int column) {
  constexpr std::size_t window = 132;
  const std::u32string characters = code_points(line);
  const std::size_t at = std::min(static_cast<std::size_t>(std::max(column, 1) - 1), characters.size());
  const std::size_t first = at < window ? 0 : at - window / 2;
  std::string row;
  for (const char32_t character : characters.substr(first, window))
    append_utf8(row, character == '\t' ? U' ' : character);
  return concat("    ", printable(row), "\n    ", std::string(at - first, ' '), "^\n");
}

}  // namespace

std::span<const MazeFormat> maze_formats() { return formats; }

const MazeFormat& recognise_maze(std::string_view bytes, const Path& name) {
  const std::string extension = extension_of(name);
  const std::string text = decode_text(bytes);
  const auto count_of = [&](char character) { return std::ranges::count(text, character); };
  const auto unprintable = std::ranges::count_if(
      bytes, [](char byte) { return (byte > 0 && byte < '\t') || (byte > '\r' && byte < ' ' && byte != '\x1B'); });
  if (unprintable > std::ssize(bytes) / 16 || count_of('\0') > std::ssize(bytes) / 16) return format_for("pocket");
  if (text.starts_with("format:")) return format_for("maze");
  if (count_of('%') > std::max<std::ptrdiff_t>(count_of('#'), 3)) return format_for("lay");
  if (count_of('#') + count_of('+') <= 3 || count_of(':') == 0) {
    if (is_mostly_numbers(text)) {
      if (!read_walls_maze(bytes).has_errors()) return format_for("walls");
      return format_for(extension == "dat" || !read_console_maze(bytes).has_errors() ? "dat" : "walls");
    }
  }
  const bool says_nothing = count_of('#') + count_of('+') + count_of('.') == 0;
  return format_for(says_nothing && std::ranges::count(formats, extension, &MazeFormat::extension) > 0 ? extension
                                                                                                       : "maze");
}

MazeFile parse_maze(std::string_view bytes, const Path& name) {
  MazeFile file = recognise_maze(bytes, name).read(bytes);
  if (file.plan.name.empty()) file.plan.name = trim(first_characters(display_name(name.stem()), 50));
  return file;
}

MazeFile load_maze(const std::string& name_or_path) {
  if (const MazePtr maze = built_in_maze(lower_case(name_or_path))) return as_maze_file(maze->plan());
  if (!file_exists(name_or_path) && name_or_path.find_first_of("./") == std::string::npos) {
    throw Error(printable(name_or_path), ": no such file, and no built-in maze; those are ",
                join(built_in_maze_names(), ", "));
  }
  MazeFile file = parse_maze(read_file(name_or_path), name_or_path);
  check(file);
  return file;
}

std::string describe_problems(const MazeFile& file, std::string_view source) {
  const std::vector<std::string_view> lines = split(file.text, '\n');
  std::string report;
  for (const auto& [severity, where, message] : file.problems) {
    report += concat(source, ':', where.line, ':', where.column, ": ", name_of(severity), ": ", message, '\n');
    if (!file.text.empty() && where.line <= std::ssize(lines))
      report += excerpt(lines[static_cast<std::size_t>(where.line - 1)], where.column);
  }
  return report;
}

std::string describe_check(const MazeFile& file, std::string_view source) {
  const MazePlan& plan = file.plan;
  return concat(describe_problems(file, source), source, ": ", plan.width(), 'x', plan.height(), ", ",
                counted(plan.count(Food::dot), "dot"), ", ", counted(plan.count(Food::energizer), "energizer"), ", ",
                counted(std::ssize(plan.ghosts), "ghost"), ": ",
                file.has_errors() ? "cannot be played" : "plays in every game", '\n');
}

MazePtr playable(const MazeFile& file, std::string_view source) {
  if (file.has_errors()) throw Error(describe_problems(file, source));
  return std::make_shared<Maze>(file.plan);
}

}  // namespace wakka
