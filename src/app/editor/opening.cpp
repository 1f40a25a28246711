#include "app/editor/opening.hpp"

#include "app/editor/editor_screen.hpp"
#include "app/library/import_screen.hpp"
#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "tiled/tiled.hpp"

namespace wakka {

void open_in_editor(Shell& shell, const Entry& entry) {
  const Folders& folders = shell.host().folders;
  const Path& file = entry.file;
  const bool is_on_disk = entry.home != Entry::Home::built_in && file_exists(file);
  const std::string bytes = is_on_disk ? read_file(file) : entry.bytes;
  MazeFile read = parse_maze(bytes, file, with_tiled());
  if (read.needs_a_legend) {
    shell.open<ImportScreen>(read);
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
    throw Error(display_name(file), ": with its thin walls as tiles, this maze is past the limit of ", max_maze_side,
                " cells a side");
  if (entry.label.unfinished) {
    shell.open<EditorScreen>(Draft::never_saved(std::move(plan)), MazeDocument(folders, entry));
    return;
  }
  const Path beside = unused_path(Path(file).replace_extension(".maze"));
  const Path target = writes_back ? file : beside;
  shell.open<EditorScreen>(Draft(std::move(plan)), MazeDocument(folders, is_on_disk ? target : Path()));
  if (!writes_back && is_on_disk)
    shell.notify(concat("The original stays as it is. This will be saved as ", display_name(beside.filename())));
}

}  // namespace wakka
