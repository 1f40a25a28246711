#pragma once

#include <memory>
#include <string>
#include <variant>

#include "games/arcade/arcade.hpp"
#include "games/chomper/rules.hpp"
#include "games/contest/contest.hpp"
#include "games/pocket/rules.hpp"
#include "games/shared/match.hpp"
#include "games/trail/rules.hpp"

namespace wakka {

using ArcadeMatch = Match<arcade::Rules>;

template <class... Kinds>
using MatchOfAny = std::variant<Match<Kinds>...>;

/// Every game there is, in the order of the menu.
using AnyMatch = MatchOfAny<arcade::Rules, trail::Rules, pocket::Rules, chomper::Rules>;

std::span<const GameInfo* const> all_games();

/// Throws a `UsageError` that lists the games.
const GameInfo& game_named(std::string_view name);

/// Whether a set-up plays the mazes that its game comes with.
bool uses_own_mazes(const Setup& setup);

/// The ghosts that a set-up has on its first level.
std::size_t ghosts_in(const Setup& setup);
/// The same set-up with all of those seated.
Setup with_ghosts_seated(Setup setup);
/// Gives the option that its game asks for first the value that suits versus, unless it has one.
Setup with_versus_option(Setup setup);

/// Any game, as a value: a copy plays on by itself.
class Game {
 public:
  /// Throws a `UsageError` if the set-up makes no sense.
  explicit Game(Setup setup);

  /// The same set-up from the start, with another seed. Cheaper than making it anew.
  void restart(std::uint64_t seed);

  /// Calls `function` with the `Match` inside. In a contest that is the board in play, which only `step` may step.
  template <class Function>
  decltype(auto) visit(Function&& function) {
    return std::visit(std::forward<Function>(function), match_);
  }
  template <class Function>
  decltype(auto) visit(Function&& function) const {
    return std::visit(std::forward<Function>(function), match_);
  }

  /// The `Match` inside, for those who know its kind.
  template <class SomeMatch>
  SomeMatch& match() {
    return std::get<SomeMatch>(match_);
  }
  template <class SomeMatch>
  const SomeMatch& match() const {
    return std::get<SomeMatch>(match_);
  }

  /// The sticks of ghosts that are not seated count for nothing.
  Events step(Inputs inputs);
  /// Steps `ticks` times, or until the game is over. The events are those of all the ticks.
  HoldResult hold_for(Inputs inputs, int ticks);

  /// Null unless it is between several players.
  const Contest* contest() const { return contest_state_ ? &contest_state_->contest : nullptr; }
  /// The same position as a game of one player, outside any contest.
  Game board_in_play() const;
  /// Null unless it is a versus match.
  const Versus* versus() const { return fixed_->setup.versus ? &*fixed_->setup.versus : nullptr; }
  bool is_solo() const { return fixed_->setup.is_solo(); }
  std::bitset<max_ghosts> seated_ghosts() const { return fixed_->setup.seated_ghosts; }
  bool is_seated(std::size_t ghost) const { return seated_ghosts()[ghost]; }
  std::optional<GhostChoice> next_choice(std::size_t ghost) const;
  /// From now on, and as if from the start: a seat whose stick has been at rest has changed nothing.
  void seat_all_ghosts();
  /// Replaces the random draws to come. The inputs alone then no longer give this game.
  void redraw_luck(std::uint64_t seed);
  /// Whether it draws random numbers that a player cannot foresee.
  bool has_luck() const;
  /// Null while every ghost has its own.
  const Minds* minds() const;

  const GameInfo& info() const { return *all_games()[match_.index()]; }
  /// As given, with the game's own mazes filled in if none were.
  Setup setup() const;
  /// Whether one is a copy of the other, however far each has played since.
  bool shares_rules_with(const Game& other) const { return fixed_->rules == other.fixed_->rules; }
  bool has_several_mazes() const { return fixed_->setup.mazes.size() != 1; }
  /// 0 unless its mazes are a series.
  std::size_t series_length() const { return fixed_->setup.series.empty() ? 0 : fixed_->setup.mazes.size(); }
  bool has_random_mazes() const { return fixed_->setup.random_mazes; }
  bool has_random_starts() const { return fixed_->setup[start_option] != 0; }
  std::uint64_t seed() const { return seed_; }
  /// In a contest the score is that of the player whose round it is.
  Status status() const;
  /// The highest of its players'.
  std::int64_t best_score() const;
  const Counters& counters() const;
  std::int64_t tick() const { return counters().ticks; }
  Cast cast() const;
  const MazePtr& maze() const;
  /// What the game's own descriptions call the maze's top left cell. Patterns count from it.
  Tile first_tile() const;
  const FoodSet& food() const;
  Micros duration() const;
  /// The duration of a tick in which nothing holds the game up.
  Micros tick_time() const;
  std::string_view broken_invariant() const;

  /// Overwrites `scene` with the game as it looks `elapsed` after the last step. Programs learn from this picture, so
  /// it must never change.
  void describe(Scene& scene, Micros elapsed = {}) const;
  /// The same just before the next step, when everyone has come to rest where the state has them.
  void describe_at_rest(Scene& scene) const { describe(scene, duration()); }
  /// `describe`, with the touches that are for people only. These are free to change.
  void present(Scene& scene, Micros elapsed = {}) const;
  void study(Scene& scene, Layers layers) const;
  Explanation explain(std::size_t ghost) const;
  /// Only after a step in which the player was caught.
  std::size_t catcher() const;
  /// Nothing before the first of a life, or in a game where corners cost nothing.
  std::optional<Corner> last_corner() const;
  /// For a game that any key restarts once it is over, the seed that the next one starts from.
  std::optional<std::uint64_t> carried_seed() const;

  /// A hash of what a player can see. Replays store it, so it must stay the same from release to release.
  std::uint64_t fingerprint() const;

  /// The whole state, for `load` on a game with the same set-up in the same release.
  std::string save() const;
  void load(std::string_view bytes);

 private:
  struct Fixed {
    Setup setup;
    std::shared_ptr<const void> rules;
  };

  struct ContestState {
    Contest contest;
    AnyMatch other;  ///< The board of the player who waits, or in versus the one that each round starts from.
  };

  // These are in game_contest.cpp.
  static void check_and_complete_seats(Setup& setup, const GameInfo& info, std::size_t ghosts);
  void start_contest();
  Events step_contest(Inputs inputs);
  void describe_contest(Scene& scene) const;
  bool stands_still() const { return contest_state_ && contest_state_->contest.stood_still; }

  std::shared_ptr<const Fixed> fixed_;
  std::uint64_t seed_;
  AnyMatch match_;
  std::optional<ContestState> contest_state_;
};

}  // namespace wakka
