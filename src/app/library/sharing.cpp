#include "app/library/sharing.hpp"

#include "app/storage/link.hpp"
#include "core/error.hpp"
#include "maze/reading.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_player.hpp"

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

void save_board_as_pattern(Shell& shell, const Timeline& timeline) {
  // Boards begin where the stick first counts after the one before.
  Game game(timeline.game().setup());
  Game start = game;
  std::int64_t end = timeline.length();
  for (bool between_boards = false; game.tick() < timeline.length();) {
    if (between_boards && stick_counts(game)) start = game;
    between_boards = between_boards && !stick_counts(game);
    if (!game.step(timeline.inputs()[static_cast<std::size_t>(game.tick())]).has(Event::level_cleared)) continue;
    between_boards = true;
    end = game.tick();
    if (game.status().level >= timeline.game().status().level) break;
  }
  if (end <= start.tick()) end = timeline.length();
  if (end <= start.tick()) throw Error("Nothing has been played yet");
  const auto inputs =
      std::span(timeline.inputs()).first(static_cast<std::size_t>(end)).subspan(static_cast<std::size_t>(start.tick()));
  keep_in_library(shell, {.shelf = Shelf::patterns,
                          .bytes = make_pattern_text(start, inputs),
                          .name = concat(game.info().title, " level ", start.status().level)});
  if (start.tick() > 0 && game.info().has_luck)
    shell.warn(
        "This game has luck in it: a later board's pattern will meet other ghosts when it is played from that level");
}

}  // namespace wakka
