#include "app/library/sharing.hpp"

#include "app/storage/link.hpp"
#include "core/error.hpp"
#include "maze/files/reading.hpp"

namespace wakka {
namespace {

void share(Shell& shell, const Entry& entry) {
  const Host& host = shell.host();
  if (entry.shelf == Shelf::mazes && host.share_link) {
    host.share_link(link_to_maze(*playable(maze_of(entry), entry.name)));
  } else if (host.share_file) {
    host.share_file(Library::file_name_for(entry), entry.read());
  } else if (entry.shelf == Shelf::replays || extension_of(entry.file) == "pocket") {
    download(shell, Library::file_name_for(entry), entry.read());
  } else {
    host.copy_text(decode_text(entry.read()));
    shell.notify("Its text is copied, to paste into a message");
  }
}

}  // namespace

void download(Shell& shell, const std::string& name, const std::string& bytes) {
  if (shell.host().download) {
    shell.host().download(name, bytes);
    return;
  }
  const Path path = unused_path(shell.host().folders.downloads / name);
  save_file(path, bytes);
  shell.notify(concat("Saved as ", display_name(path)));
}

std::vector<Item> sharing_items(Shell& shell, const std::function<Entry()>& entry) {
  std::vector<Item> items;
  if (shell.host().share_link && entry().shelf == Shelf::replays && entry().is_solo)
    items.push_back(challenge_item(shell, [entry] { return decode_replay(entry().read(), entry().name); }));
  if (shell.host().share_link || shell.host().copy_text)
    items.push_back({.row = {.label = "Share", .icon = "share"}, .choose = [&shell, entry] { share(shell, entry()); }});
  items.push_back({.row = {.label = "Download", .icon = "save"},
                   .choose = [&shell, entry] { download(shell, Library::file_name_for(entry()), entry().read()); }});
  return items;
}

Entry keep_in_library(Shell& shell, const Entry& entry) {
  const bool is_new = !shell.library().kept_copy_of(entry);
  Entry kept = shell.library().keep(entry);
  shell.notify(concat(kept.name, is_new ? " is kept in your library" : " is in your library already"));
  return kept;
}

Item challenge_item(Shell& shell, const std::function<Replay()>& replay) {
  return {.row = {.label = "Challenge a friend", .icon = "player"},
          .choose = [&shell, replay] { shell.host().share_link(link_to_race(replay())); }};
}

}  // namespace wakka
