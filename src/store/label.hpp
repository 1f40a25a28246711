#pragma once

#include <array>
#include <optional>

#include "core/message.hpp"
#include "store/folders.hpp"

namespace wakka {

/// How a game came about.
enum class GameKind : std::uint8_t { real, practice, take_over, pattern, bot, trial, daily, versus, online };

inline constexpr std::array<std::string_view, 9> game_kind_names{"real",  "practice", "take-over", "pattern", "bot",
                                                                 "trial", "daily",    "versus",    "online"};

/// Whether a person plays it in earnest. Such a game can be continued, and is never deleted unasked.
constexpr bool is_in_earnest(GameKind kind) {
  return kind == GameKind::real || kind == GameKind::daily || kind == GameKind::versus;
}

/// What the library knows of a file that the file itself does not say. Losing it loses no work.
struct Label {
  std::string name;         ///< If the player gave one.
  bool unfinished = false;  ///< A maze that was not saved, or a game that release 2 could continue.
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

  // Of an unfinished game: whom it is a race against, the stamp of the running copy that may write it, and that of its
  // last save.
  std::string rival;
  std::string owner;
  std::string saved;
  bool has_waited = false;  ///< The game has waited for its player at a junction.
  bool is_too_new = false;  ///< A newer release wrote it. Then the file can be used, but neither can be changed.

  // Of a game that came by link: the name that the link gave, and its date if it is a daily game.
  std::string sender;
  std::string day;

  bool operator==(const Label&) const = default;
};

// What a race's rival is called where it has no name of its own.
inline constexpr std::string_view your_best = msgid("your best");
inline constexpr std::string_view your_rival = msgid("your rival");
inline constexpr std::string_view your_friend = msgid("your friend");
/// Those are translated, and a person's name is not.
inline std::string rival_in_words(std::string_view name) {
  return name == your_best || name == your_rival || name == your_friend ? tr(name) : std::string(name);
}

Path label_of(const Folders& folders, const Path& file);
/// The defaults if there is none, or if it cannot be read.
Label read_label(const Folders& folders, const Path& file);
/// These throw an `Error` if the label is too new.
void write_label(const Folders& folders, const Path& file, const Label& label);
/// It loses nothing that a running game writes meanwhile.
void change_label(const Folders& folders, const Path& file, const std::function<void(Label&)>& change);
void remove_with_label(const Folders& folders, const Path& file);
/// To the same name in another folder. Returns that.
Path move_with_label(const Folders& folders, const Path& file, const Path& folder);

Label parse_label(std::string_view bytes);
std::string label_text(const Label& label);

}  // namespace wakka
