#include "app/common/backing_up.hpp"
#include "app/common/opening.hpp"
#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/reading.hpp"
#include "maze/furnish.hpp"
#include "platform/files.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "store/backup.hpp"
#include "tiled/tiled.hpp"

namespace wakka {

std::string read_to_open(const Path& file) {
  return read_file(file, extension_of(file) == "zip" ? backup_limit : replay_limit);
}

void open_file(Context& context, const Path& name, std::string_view bytes) {
  const std::string source = display_name(name.filename());
  if (looks_like_a_backup(bytes) || extension_of(name) == "zip") {
    restore_backup(context, bytes, source);
    return;
  }
  Entry entry{.file = name, .bytes = std::string(bytes)};
  if (is_replay(bytes) || extension_of(name) == "wakka") {
    entry.shelf = Shelf::replays;
    context.navigation.open(watching(described(entry)));
    return;
  }
  if (bytes.size() > text_limit.bytes()) throw Error(tr("{0}: larger than {1}", source, text_limit.text()));
  if (is_a_series_file(bytes)) {
    read_series(bytes, source);
    entry.shelf = Shelf::series;
  } else if (extension_of(name) == "pattern" || looks_like_a_pattern(bytes)) {
    parse_pattern(bytes, source);
    entry.shelf = Shelf::patterns;
  } else if (const MazeFile maze = parse_maze(bytes, name, with_tiled()); maze.signs) {
    context.navigation.open(route::Import{maze});
    return;
  } else if (maze.has(Problem::Kind::not_a_maze)) {
    throw Error(tr("{0}: not a replay, a pattern or a maze; {1}", source, tr(readable_mazes)));
  } else if (maze.plan.width() == 0) {
    throw Error(fault_in_text(maze, source));
  }
  context.navigation.open(route::Details{described(entry)});
}

void open_pasted(Context& context, std::string_view text) {
  const std::string_view line = trim(text);
  if (line.empty()) throw Error(tr("There is no text to paste. Copy a maze first"));
  // A challenge comes with words around it.
  for (const std::string_view word : words_of(line)) {
    if (const std::size_t fragment = word.find("#v="); fragment != std::string_view::npos) {
      open_link(context, word.substr(fragment + 1));
      return;
    }
  }
  if (line.find_first_of("\r\n") == std::string_view::npos) {
    if (net::is_link_to_room(line)) {
      open_link(context, line);
      return;
    }
    // A file that is dropped on a terminal arrives as its name, and Windows' "Copy as path" quotes one too.
    const bool is_quoted = line.size() > 1 && line.front() == line.back() && (line[0] == '\'' || line[0] == '"');
    const Path file(is_quoted ? line.substr(1, line.size() - 2) : line);
    if (is_absolute(file) && file_exists(file)) {
      open_file(context, file, read_to_open(file));
      return;
    }
  }
  open_file(context, Path(tr("Pasted")), text);
}

void open_in_editor(Context& context, const Entry& entry) {
  const Folders& folders = context.host.folders;
  const Path& file = entry.file;
  const bool is_on_disk = entry.home != Entry::Home::built_in && file_exists(file);
  const std::string bytes = is_on_disk ? read_file(file) : entry.bytes;
  MazeFile read = parse_maze(bytes, file, with_tiled());
  if (read.needs_a_legend) {
    context.navigation.open(route::Import{read});
    return;
  }
  if (read.has_errors()) throw Error(fault_in_text(read, display_name(file.filename())));
  const bool writes_back = read.format == "maze" && !read.plan.thin_walls && read.problems.empty();
  MazePlan plan = read.plan;
  check(read);
  if (read.lenient && !read.has_errors()) plan = without_flaws(read.plan);
  if (plan.thin_walls) plan = with_tile_walls(plan);
  if (!entry.label.name.empty()) plan.name = entry.label.name;
  if (std::max(plan.width(), plan.height()) > max_maze_side)
    throw Error(tr("{0}: with its thin walls as tiles, this maze is past the limit of {1} cells a side",
                   display_name(file), max_maze_side));
  if (entry.label.unfinished) {
    context.navigation.open(route::Editor{std::move(plan), true, MazeDocument(folders, entry)});
    return;
  }
  const Path beside = unused_path(Path(file).replace_extension(".maze"));
  const Path target = writes_back ? file : beside;
  context.navigation.open(route::Editor{std::move(plan), false, MazeDocument(folders, is_on_disk ? target : Path())});
  if (!writes_back && is_on_disk)
    context.notify(tr("The original stays as it is. This will be saved as {0}", display_name(beside.filename())));
}

}  // namespace wakka
