#pragma once

// Ways for things to get into the library from a game, and out of it to the player or a friend.

#include "app/screens/menu_screen.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// Gives the player a file: as a browser's download, or else in their downloads folder under a name that is not taken.
void download(Shell& shell, const std::string& name, const std::string& bytes);

/// The rows "Share" and "Download", as far as the front end can do them.
std::vector<Item> sharing_items(Shell& shell, const std::function<Entry()>& entry);

/// Keeps it, and says what happened.
Entry keep_in_library(Shell& shell, const Entry& entry);

/// Offers a link with which a friend can race a game. Only for a host that shares links.
Item challenge_item(Shell& shell, const std::function<Replay()>& replay);

}  // namespace wakka
