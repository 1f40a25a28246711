#include "app/screens/replays_screen.hpp"

#include <algorithm>

#include "app/screens/watch_screen.hpp"
#include "core/encoding.hpp"

namespace wakka {

Item ReplaysScreen::item_for(const Path& file, Row row) {
  return {.row = std::move(row),
          .choose = [this, file] { shell().open<WatchScreen>(read_replay(file), shown(file.filename())); }};
}

void ReplaysScreen::resume() {
  const Folders& folders = shell().host().folders;
  items_.clear();
  if (shell().host().pick_file) items_.push_back({.row = {"Open a file..."}, .choose = shell().host().pick_file});
  for (const Path& file : files_in(folders.replays())) items_.push_back(item_for(file, {shown(file.stem()), "saved"}));
  std::vector<Path> recent = files_in(folders.recent_replays());
  std::ranges::reverse(recent);
  for (const Path& file : recent) {
    const std::string name = shown(file.stem());
    const std::vector<std::string_view> parts = split(name, '-');  // Year, month, day, time, a random number, the game.
    if (parts.size() != 6 || parts[3].size() != 6) continue;
    items_.push_back(item_for(file, {as_label(parts[5]), concat(name.substr(0, 10), ' ', parts[3].substr(0, 2), ':',
                                                                parts[3].substr(2, 2))}));
  }
  if (items_.empty())
    items_.push_back(
        {.row = {"None yet"}, .note = "Every game that you play is recorded, and the latest ones appear here."});
}

}  // namespace wakka
