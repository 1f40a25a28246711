#include "app/screens/maze_screens.hpp"

#include "app/editor/editor_screen.hpp"
#include "app/play/launch.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "maze/built_in.hpp"
#include "maze/check.hpp"
#include "maze/formats/native.hpp"
#include "maze/generator.hpp"
#include "maze/reading.hpp"
#include "platform/system.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {

std::vector<Item> MazesScreen::items() {
  std::vector<Item> items{{.row = {"Draw a new maze"},
                           .choose = [this] { shell().open<EditorScreen>(Draft::blank(21, 21)); },
                           .note = "You can also drop a maze file on the window."},
                          {.row = {"Generate one to edit"},
                           .choose = [this] { shell().open<EditorScreen>(generate_maze(random_seed() % 100'000)); }}};
  if (shell().host().pick_file) items.push_back({.row = {"Open a file..."}, .choose = shell().host().pick_file});
  for (const Path& file : files_) {
    items.push_back({.row = {display_name(file.stem()), "yours"},
                     .choose = [this, file] { shell().open<MazeScreen>(file, read_file(file)); }});
  }
  for (const std::string& name : built_in_maze_names()) {
    items.push_back({.row = {name, "built in"}, .choose = [this, name] {
                       shell().open<MazeScreen>(Path(), write_native_maze(built_in_maze(name)->plan()));
                     }});
  }
  return items;
}

MazeScreen::MazeScreen(Shell& shell, Path file, std::string bytes)
    : MenuScreen(shell, "MAZE"), file_(std::move(file)), bytes_(std::move(bytes)), maze_(parse_maze(bytes_, file_)) {
  check(maze_);
  std::ranges::stable_sort(maze_.problems, {}, &Problem::severity);
  if (maze_.plan.width() > 0 && maze_.plan.ghosts.size() <= max_ghost_starts) picture_ = still_scene(maze_.plan);
}

void MazeScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = picture_;
  if (!maze_.plan.name.empty()) page.title = first_characters(maze_.plan.name, 22);
  for (const auto& [severity, where, message] :
       std::span(maze_.problems).first(std::min<std::size_t>(maze_.problems.size(), 2))) {
    page.notes.push_back(concat("Line ", where.line, ", column ", where.column, ": ", message));
  }
}

std::vector<Item> MazeScreen::items() {
  std::vector<Item> items;
  for (const GameInfo* game : maze_.has_errors() ? all_games().first(0) : all_games()) {
    items.push_back({.row = {concat("Play it in ", game->title)}, .choose = [this, game] {
                       open_game(shell(), {.setup = {.game = std::string(game->name), .mazes = {playable(maze_, "")}}});
                     }});
  }
  const auto edit = [this] {
    const std::string bytes = file_exists(file_) ? read_file(file_) : bytes_;
    if (!parse_maze(bytes, file_).has_errors()) shell().close();  // What it shows would be stale afterwards.
    open_in_editor(shell(), file_, bytes);
  };
  items.push_back({.row = {"Edit it"}, .choose = edit});
  const Path mazes = shell().host().folders.mazes();
  if (!file_.empty() && file_.parent_path() != mazes && !maze_.has_errors()) {
    items.push_back({.row = {"Keep it among my mazes"}, .choose = [this, mazes] {
                       save_file(unused_path(mazes / (file_name_from(maze_.plan.name) + ".maze")),
                                 write_commented_maze(maze_.plan, maze_.comments));
                       shell().notify("Kept");
                     }});
  }
  return items;
}

}  // namespace wakka
