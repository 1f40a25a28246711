#pragma once

// Wakka's public C++ interface. Later releases keep it; the headers below src/ are not public.

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wakka {
class Bot;
class GhostBot;
struct LoggedGame;
}  // namespace wakka

/// Bad arguments and bad files throw a `std::runtime_error` whose message names the cause.
namespace wakka::v1 {

/// Where the stick points.
enum class Action : std::uint8_t { none, right, down, left, up };

/// A stick for each seat. Seat 0 is the player, and seats 1 to 4 are the ghosts.
using Actions = std::array<Action, 5>;

struct Setup {
  std::string game = "arcade";  ///< Or "trail", "pocket" or "chomper".
  std::string maze{};           ///< A file, a folder, a built-in name, or "random". Empty for the game's own.
  std::uint64_t seed = 0;
  int level = 1;
  int lives = 3;
  std::map<std::string, std::string> options{};  ///< What `--set` takes.
  std::vector<int> ghost_seats{};                ///< The seats, from 1 to 4, of the ghosts that sticks can steer.
  std::string legend{};                          ///< What `--legend` takes.
};

/// What happened during a step.
struct Events {
  bool dot_eaten = false;
  bool energizer_eaten = false;
  bool fruit_eaten = false;
  bool ghost_eaten = false;
  bool extra_life = false;
  bool caught = false;
  bool level_cleared = false;
  bool game_over = false;
};

struct Status {
  std::int64_t tick = 0;
  std::int64_t score = 0;
  int level = 1;
  int lives = 0;
  int deaths = 0;
  int levels_cleared = 0;
  bool playing = false;  ///< Not in a pause.
  bool over = false;
};

struct Figure {
  double x = 0;  ///< In cells: the centre of the top left one is 0.5, 0.5. In a tunnel it may lie outside the maze.
  double y = 0;
  Action heading = Action::none;
  bool edible = false;   ///< A ghost that the player would eat.
  bool eyes = false;     ///< An eaten ghost on its way home.
  bool indoors = false;  ///< A ghost that has yet to come out.
};

/// Bytes in rows, the top one first.
struct Raster {
  int width = 0;
  int height = 0;
  int channels = 1;
  std::vector<std::uint8_t> bytes{};
};

/// A value: a copy plays on by itself, with the same luck. One that was moved from can only be assigned to.
class Game {
 public:
  explicit Game(const Setup& setup = {});
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(const Game& other);
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// Holds the stick for some ticks, or until the game is over.
  Events step(Action action, int ticks = 1);
  /// The same with a stick for each seat. A seated ghost takes the way pushed at its next junction if it can, and never
  /// turns back at will. With `Action::none` it follows its game's rules, and a ghost without a seat can have no other.
  Events step_seats(const Actions& actions, int ticks = 1);
  /// The same set-up from tick 0.
  void restart(std::uint64_t seed);

  std::string_view name() const;
  std::uint64_t seed() const;
  /// Roughly how long the player takes to cross a cell.
  int ticks_per_cell() const;
  Status status() const;
  Figure player() const;
  std::vector<Figure> ghosts() const;
  std::optional<Figure> fruit() const;
  std::vector<int> ghost_seats() const;
  /// The ways among which the ghost of that seat chooses next. None while it is in the house or on its way there.
  std::vector<Action> ghost_ways(int seat) const;
  /// For each cell: 0 nothing, 1 a dot, 2 an energizer.
  Raster dots() const;
  /// For each cell, the sum of the player's ways out: 1 right, 2 down, 4 left, 8 up.
  Raster exits() const;

  /// Red, green and blue for each pixel.
  Raster draw() const;
  /// For a terminal, in UTF-8.
  std::string draw_text(bool colour = true) const;

  /// One for each tick so far.
  std::vector<Action> actions() const;
  std::vector<Actions> seat_actions() const;
  /// The bytes of a `.wakka` file.
  std::string to_replay() const;
  void save_replay(const std::filesystem::path& path) const;
  /// These play the replay, check it, and give the game at its end.
  static Game from_replay(std::string_view bytes);
  static Game load_replay(const std::filesystem::path& path);
  /// Whether it came from a replay whose recording was cut off, so that the game that was played went on further.
  bool was_cut_off() const;

 private:
  friend struct Internals;
  explicit Game(std::unique_ptr<LoggedGame> inside);

  std::unique_ptr<LoggedGame> inside_;
};

/// One of the built-in players: "idle", "random", "greedy" or "search".
class Bot {
 public:
  /// It takes its kind of game and its seed from `game`. `budget` is what `--budget` takes, or 0.
  Bot(std::string_view name, const Game& game, int budget = 0);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// The action for the next tick.
  Action choose(const Game& game);
  /// Plays for some ticks, or until the game is over.
  void play(Game& game, int ticks);

 private:
  friend struct Internals;

  std::string_view kind_;
  std::unique_ptr<wakka::Bot> inside_;
};

/// One of the built-in teams of ghosts: "random" or "hunter".
class GhostBot {
 public:
  /// It takes its seed from `game`.
  GhostBot(std::string_view name, const Game& game);
  GhostBot(GhostBot&& other) noexcept;
  GhostBot& operator=(GhostBot&& other) noexcept;
  ~GhostBot();

  /// The sticks of all the seated ghosts for the next tick. The player's is `Action::none`.
  Actions choose(const Game& game);

 private:
  std::unique_ptr<wakka::GhostBot> inside_;
};

}  // namespace wakka::v1
