#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"
#include "maze/files/series.hpp"
#include "scene/figure.hpp"

namespace wakka {

/// What becomes of a score that was made with an option changed.
enum class Ranking : std::uint8_t { starred, own_top_ten };

/// One of a game's options, set with `--set KEY=VALUE`.
struct Option {
  std::string_view key;
  std::string_view help;
  int default_value = 0;  ///< Outside the range, it means that the game works the value out.
  int low = 0;
  int high = 0;
  std::span<const std::string_view> names;  ///< If there are any, the value is one of these words.
  Ranking ranking = Ranking::starred;
  /// A link or a pattern that does not name it means the default, whatever the player has saved.
  bool default_when_shared = false;
  int percent_step = 0;  ///< If it is a percentage, how much a menu changes it by.

  /// Throws a `UsageError` that lists what is allowed.
  int parse(std::string_view text) const;
  std::string to_text(int value) const;
  std::string allowed() const;
  bool is_switch() const;
};

inline constexpr std::array<std::string_view, 2> false_and_true{"false", "true"};

/// A match in which one runs and the others hunt. Its players are numbered from 0.
struct Versus {
  int players = 2;
  int bots = 0;    ///< How many of them, who come last. It only changes what they are called.
  int target = 0;  ///< The score that wins. 0 for the game's usual one.
  int first_runner = 0;
  std::vector<std::string> names;  ///< Of its people, if they have given any. No file keeps them.

  int people() const { return players - bots; }
  bool operator==(const Versus&) const = default;
};

/// Everything that a game depends on, apart from its inputs.
struct Setup {
  std::string game = "arcade";
  std::vector<MazePtr> mazes;  ///< None means the game's own.
  bool random_mazes = false;   ///< A new maze on every level, made from the seed.
  int level = 1;
  int lives = 3;
  bool endless_lives = false;
  std::uint64_t seed = 0;
  std::map<std::string, std::string, std::less<>> options;

  std::bitset<max_ghosts> seated_ghosts;  ///< The others ignore their sticks. In versus all are seated.
  bool take_turns = false;                ///< Two players do, with a board each.
  std::optional<Versus> versus;

  /// The name of the series that `mazes` are, if they are one. Then each has one level, whatever the game's own do.
  std::string series;

  /// A series of one maze is just that maze, and one of none means the game's own.
  void use(Series chosen);
  /// What to call the mazes, unless they are the game's own.
  std::string maze_name() const;

  /// Whether there is only one player, and only the game's own rules steer the ghosts.
  bool is_solo() const { return seated_ghosts.none() && !take_turns && !versus; }
  /// The same game for one of its players alone.
  Setup solo() const;

  int operator[](const Option& option) const;

  /// Takes "KEY=VALUE".
  void set(std::string_view assignment);
};

}  // namespace wakka
