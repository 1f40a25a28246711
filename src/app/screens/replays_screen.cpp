#include "app/screens/replays_screen.hpp"

#include <algorithm>

#include "app/screens/watch_screen.hpp"
#include "app/storage/perfect_game.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {

namespace {

std::string result_in(const Path& file) {
  try {
    const Replay replay = read_replay(file);
    return replay.setup.endless_lives ? "practice" : with_commas(verify(replay, "").status.score);
  } catch (const Error&) {
    return "(damaged)";  // Choosing it says how.
  }
}

}  // namespace

Item ReplaysScreen::item_for(const Path& file, Row row) {
  return {.row = std::move(row),
          .choose = [this, file] { shell().open<WatchScreen>(read_replay(file), display_name(file.filename())); }};
}

void ReplaysScreen::resume() {
  const Folders& folders = shell().host().folders;
  const auto watch_perfect_game = [this] {
    shell().open<WatchScreen>(decode_replay(perfect_game_replay(), "perfect game"), "perfect game");
  };
  items_ = {{.row = {"The perfect game", "3,333,360"},
             .choose = watch_perfect_game,
             .note = "Found by Wakka's solver. Your own games appear below it."}};
  if (shell().host().pick_file) items_.push_back({.row = {"Open a file..."}, .choose = shell().host().pick_file});
  for (const Path& file : files_in(folders.replays()))
    items_.push_back(item_for(file, {display_name(file.stem()), "saved"}));
  std::vector<Path> recent = files_in(folders.recent_replays());
  std::ranges::reverse(recent);
  for (const Path& file : recent) {
    const std::string name = display_name(file.stem());
    const std::vector<std::string_view> parts = split(name, '-');  // Year, month, day, time, a random number, the game.
    if (parts.size() != 6 || parts[3].size() != 6) continue;
    items_.push_back(
        item_for(file, {concat(as_label(parts[5]), ' ', result_in(file)),
                        concat(first_characters(name, 10), ' ', parts[3].substr(0, 2), ':', parts[3].substr(2, 2))}));
  }
}

}  // namespace wakka
