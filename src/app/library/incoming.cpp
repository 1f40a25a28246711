#include "app/library/incoming.hpp"

#include "app/library/entry_screen.hpp"
#include "app/library/import_screen.hpp"
#include "app/play/launch.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "tiled/tiled.hpp"

namespace wakka {

void open_file(Shell& shell, const Path& name, std::string_view bytes) {
  const std::string source = display_name(name.filename());
  Entry entry{.file = name, .bytes = std::string(bytes)};
  if (is_replay(bytes) || extension_of(name) == "wakka") {
    entry.shelf = Shelf::replays;
    shell.open<WatchScreen>(described(entry));
    return;
  }
  if (bytes.size() > text_limit.bytes()) throw Error(source, ": larger than ", text_limit.text());
  if (is_a_series_file(bytes)) {
    read_series(bytes, source);
    entry.shelf = Shelf::series;
  } else if (extension_of(name) == "pattern" || looks_like_a_pattern(bytes)) {
    parse_pattern(bytes, source);
    entry.shelf = Shelf::patterns;
  } else if (const MazeFile maze = parse_maze(bytes, name, with_tiled()); maze.signs) {
    shell.open<ImportScreen>(maze);
    return;
  } else if (maze.has(Problem::Kind::not_a_maze)) {
    throw Error(source, ": not a replay, a pattern or a maze; ", readable_mazes);
  } else if (maze.plan.width() == 0) {
    throw Error(fault_in_text(maze, source));
  }
  shell.open<EntryScreen>(described(entry));
}

void open_pasted(Shell& shell, std::string_view text) {
  const std::string_view line = trim(text);
  if (line.empty()) throw Error("There is no text to paste. Copy a maze first");
  if (line.find_first_of("\r\n") == std::string_view::npos) {
    if (const std::size_t fragment = line.find("#v="); fragment != std::string_view::npos) {
      open_link(shell, line.substr(fragment + 1));
      return;
    }
    // A file that is dropped on a terminal arrives as its name, and Windows' "Copy as path" quotes one too.
    const bool is_quoted = line.size() > 1 && line.front() == line.back() && (line[0] == '\'' || line[0] == '"');
    const Path file(is_quoted ? line.substr(1, line.size() - 2) : line);
    if (is_absolute(file) && file_exists(file)) {
      open_file(shell, file, read_file(file, replay_limit));
      return;
    }
  }
  open_file(shell, "Pasted", text);
}

}  // namespace wakka
