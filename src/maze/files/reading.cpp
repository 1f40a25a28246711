#include "maze/files/reading.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/check.hpp"
#include "maze/files/built_in.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/text_rows.hpp"
#include "maze/grid/finding.hpp"
#include "maze/grid/grid_reader.hpp"
#include "platform/files.hpp"

namespace wakka {
namespace {

MazeFile no_maze(std::string_view text) {
  MazeFile file{.format = ""};
  if (trim(text).empty()) file.error({}, tr("this is empty; {0}", tr(readable_mazes)));
  if (!file.has_errors()) file.error({}, tr("this is not a maze; {0}", tr(readable_mazes)), Problem::Kind::not_a_maze);
  return file;
}

bool is_a_tiled_map(std::string_view text) {
  const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return (trim(text).starts_with('{') && has("\"layers\"") && (has("\"tilelayer\"") || has("\"tilewidth\""))) ||
         (trim(text).starts_with('<') && has("<map ") && has("tilewidth"));
}

/// Whether a text has a line of a `.maze` file's header with one of these keys.
bool has_header_line(std::string_view text, std::string_view keys) {
  return std::ranges::any_of(lines_of(text), [known = words_of(keys)](const Line& line) {
    const auto field = parse_field(line.text);
    return field && std::ranges::count(known, field->key) > 0;
  });
}

/// Decides between a format with fixed signs, the grid reader, and no maze at all.
class TextReader {
 public:
  TextReader(std::string_view text, const Path& name, const ReadOptions& options)
      : text_(text), extension_(extension_of(name)), options_(options) {}

  MazeFile read(MazeFile fixed) {
    if (fixed.format == "maze" && has_header_line(text_, "format") &&
        (fixed.plan.width() > 0 || is_short_of_a_maze(fixed)))
      return fixed;
    const bool may_stand = options_.legend.empty() && (is_declared(fixed) || !looks_foreign(fixed));
    if (may_stand && fixed.problems.empty()) return fixed;
    const std::optional<SignGrid> grid = find_grid(text_, options_.legend);
    if (!grid) return !fixed.has_errors() || is_short_of_a_maze(fixed) ? fixed : no_maze(text_);
    if (may_stand && !grid->is_in_code && is_meant(fixed, *grid)) return fixed;
    MazeFile file = read_grid(*grid, options_.legend);
    file.text = text_;
    return file;
  }

 private:
  /// Whether the file's name or header says that it is in that format.
  bool is_declared(const MazeFile& fixed) const {
    if (fixed.format != "maze") return extension_ == fixed.format;
    return (extension_ == "maze" || has_header_line(text_, "name player ghosts fruit walls tunnels")) &&
           (!fixed.has(Problem::Kind::unknown_character) ||
            4 * static_cast<int>(fixed.reported[0]) < fixed.plan.width() * fixed.plan.height());
  }

  /// Another game's maze may be drawn in nearly the signs of a format.
  bool looks_foreign(const MazeFile& fixed) const {
    const bool has_walls = count_among(text_, "#") > 0 || count_among(text_, "=htn~^") == 0;
    return fixed.has(Problem::Kind::unknown_character) ||
           (fixed.format == "maze" && (has_odd_energizers(fixed.plan) || !has_walls));
  }

  /// Whether a text in which no grid is found is still meant as that format, and deserves its errors.
  bool is_short_of_a_maze(const MazeFile& fixed) const {
    if (text_.starts_with("format:")) return true;
    if (fixed.has(Problem::Kind::no_grid)) return false;
    const auto drawn = count_among(text_, fixed.format == "lay" ? "%." : "#.+-|");
    if (fixed.format == "maze" || fixed.format == "lay")
      return 2 * drawn > std::ssize(text_) - count_among(text_, " \t\n");
    if (fixed.format == "walls" && std::min(fixed.plan.width(), fixed.plan.height()) > 1) return true;
    return extension_ == fixed.format && !trim(text_).empty();
  }

  /// Whether a grid is in that format. If it has slips, the format's own errors name them best.
  bool is_meant(const MazeFile& fixed, const SignGrid& grid) const {
    if (fixed.format == "lay") return true;
    if (fixed.format == "dat") return !fixed.has_errors() || grid.cells.width() == console_columns;
    if (fixed.format == "walls") return !fixed.has_errors() || looks_like_wall_numbers(grid);
    if (is_declared(fixed)) return fixed.plan.width() > 0;
    return !fixed.has_errors() && !has_errors(grid.problems) && fixed.plan.height() >= grid.cells.height();
  }

  std::string text_;
  std::string extension_;
  const ReadOptions& options_;
};

MazeFile read_any_format(std::string_view bytes, const Path& name, const ReadOptions& options) {
  const bool is_binary = recognise_maze(bytes, name).extension == "pocket";
  const std::string content = is_binary ? std::string(bytes) : with_plain_spaces(decode_text(bytes));
  if (is_a_tiled_map(content)) {
    if (options.read_tiled != nullptr) return read_grid(options.read_tiled(content), options.legend);
    MazeFile file{.format = "tiled"};
    file.error({}, tr("only the wakka program reads Tiled's maps; 'wakka maze convert' makes a .maze file of one"));
    return file;
  }
  const MazeFormat& format = recognise_maze(content, name);
  MazeFile file = format.read(content);
  file.format = format.extension;
  if (!is_binary) return TextReader(content, name, options).read(std::move(file));
  if (looks_like_pocket_tiles(bytes)) return file;
  MazeFile checked = file;
  check(checked);
  return checked.has_errors() ? no_maze(bytes.substr(0, 1)) : file;
}

}  // namespace

MazeFile parse_maze(std::string_view bytes, const Path& name, const ReadOptions& options) {
  MazeFile file = read_any_format(bytes, name, options);
  if (!file.plan.name.empty() || file.format.empty()) return file;
  const std::string stem = text_of(name.stem());
  const std::string cut = first_characters(stem, 50);
  file.set_name(trim(cut == to_utf8(code_points(stem)) ? stem : cut), {});
  return file;
}

bool names_a_file(std::string_view name) {
  return std::ranges::count(built_in_maze_names(), lower_case(name)) == 0 && file_exists(name);
}

MazeFile load_maze(const std::string& name_or_path, const ReadOptions& options) {
  if (!names_a_file(name_or_path)) {
    if (const MazePtr own = built_in_maze(lower_case(name_or_path))) return as_maze_file(own->plan());
    for (const std::string& name : built_in_maze_names()) {  // The library shows these by their titles.
      const MazePlan& plan = built_in_maze(name)->plan();
      if (lower_case(plan.name) == lower_case(name_or_path)) return as_maze_file(plan);
    }
    if (lower_case(name_or_path) == "random")
      throw Error(
          tr("random is a new maze on every level; 'wakka maze convert random FILE --seed N' writes one of them"));
    if (name_or_path.find_first_of("./\\") == std::string::npos) {
      throw Error(tr("{0}: no such file, and no built-in maze; those are {1}, tour, and tour-1 to tour-{2}",
                     printable(name_or_path), join(built_in_maze_names(), ", "), the_tour().mazes.size()));
    }
  }
  const Path path(name_or_path);
  MazeFile file = parse_maze(read_file(path), path, options);
  check(file);
  return file;
}

}  // namespace wakka
