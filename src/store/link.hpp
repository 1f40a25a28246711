#pragma once

// The fragment of a link to the browser version: `game=trail&seed=7&maze=classic`. Those that Wakka makes begin with
// a version, `v=`, and end with `end`, so that one that was cut short can be told.

#include <string>
#include <string_view>

#include "replay/recording/replay_file.hpp"

namespace wakka {

std::string link_to(const Setup& setup);
/// A link that carries a game, for its reader to race. Throws an `Error` if the game is too long.
std::string link_to_race(const Replay& replay, std::string_view sender = "");
/// A link that shows a maze, for its reader to play in any game.
std::string link_to_maze(const MazePtr& maze);

struct Link {
  Setup setup;
  bool names_a_seed = false;
  bool names_more_than_a_game = false;
  std::optional<std::vector<Input>> play;  ///< Of a game to race.
  std::string sender;                      ///< The name that its player chose. It may be empty.
};

/// Throws an `Error` that says what is wrong with the link.
Link read_link(std::string_view fragment);
/// Whether a link that can be read is of the kind that `link_to_maze` makes.
bool is_link_to_maze(std::string_view fragment);

}  // namespace wakka
