#pragma once

#include <array>
#include <optional>

#include "app/storage/folders.hpp"

namespace wakka {

/// How a game came about. Only real ones enter scores, and the others have a folder of their own.
enum class GameKind : std::uint8_t { real, practice, take_over, pattern, bot, trial, daily, versus };

inline constexpr std::array<std::string_view, 8> game_kind_names{"real", "practice", "take-over", "pattern",
                                                                 "bot",  "trial",    "daily",     "versus"};

/// What the library knows of a file that the file itself does not say. Losing it loses no work.
struct Label {
  std::string name;         ///< If the player gave one.
  bool unfinished = false;  ///< A game that can be continued, or a maze that was not saved.
  bool rescued = false;     ///< The program ended while it was open, and the player has not been told.

  // Of a replay.
  GameKind kind = GameKind::real;
  std::optional<std::int64_t> points;
  int slowest_speed = 100;
  std::string score_id;

  // Of an unsaved maze: the file that it belongs in, and a hash of what that held.
  std::string original;
  std::uint64_t original_hash = 0;

  // Of a game with several seats: how its players stand, and the bots and controls with which it goes on.
  std::string scores;
  std::string strengths;
  std::string ghost_bot;
  std::string controls;

  bool is_too_new = false;  ///< A newer release wrote it. Then the file can be used, but neither can be changed.

  bool operator==(const Label&) const = default;
};

/// The defaults if there is none, or if it cannot be read.
Label read_label(const Folders& folders, const Path& file);
/// These two throw an `Error` if the label is too new.
void write_label(const Folders& folders, const Path& file, const Label& label);
void remove_with_label(const Folders& folders, const Path& file);

}  // namespace wakka
