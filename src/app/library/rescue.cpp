#include "app/library/rescue.hpp"

#include "app/editor/opening.hpp"
#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"
#include "core/error.hpp"
#include "games/conditions.hpp"

namespace wakka {

void offer_what_was_rescued(Shell& shell) {
  const Folders& folders = shell.host().folders;
  std::vector<Item> items;
  for (const auto& [shelf, folder] : {std::pair{Shelf::replays, folders.recent_replays()},
                                      {Shelf::replays, folders.practice_replays()},
                                      {Shelf::mazes, folders.mazes()}}) {
    for (const Path& file : files_in(folder)) {
      Label label = read_label(folders, file);
      if (!std::exchange(label.rescued, false)) continue;
      try {
        write_label(folders, file, label);
      } catch (const Error&) {
        // Then it is offered again next time.
      }
      const Entry entry = shell.library().stored(shelf, file);
      if (shelf == Shelf::mazes) {
        items.push_back({.row = {"Go on editing", "", entry.name, entry.picture},
                         .choose = [&shell, entry] { open_in_editor(shell, entry); }});
      } else {
        items.push_back({.row = {"Continue", entry.label.kind == GameKind::versus ? "versus" : "",
                                 with_conditions(entry.name, entry.conditions), entry.picture},
                         .choose = [&shell, file] { continue_game(shell, file); }});
      }
    }
  }
  if (items.empty()) return;
  items.push_back({.row = {.label = "Not now", .icon = "cross"}});
  shell.open<Dialog>("WELCOME BACK", std::move(items), std::nullopt,
                     Dialog::Words{.notes = {"Wakka kept what you had open. It stays in the library."}});
}

}  // namespace wakka
