#pragma once

#include <cassert>
#include <memory>
#include <string>
#include <variant>

#include "games/arcade/arcade.hpp"
#include "games/chomper/rules.hpp"
#include "games/contract.hpp"
#include "games/pocket/rules.hpp"
#include "games/trail/rules.hpp"

namespace wakka {

/// What is counted in the same way for every game.
struct Counters {
  std::int64_t ticks = 0;
  std::int64_t play_ticks = 0;  ///< Those that ended outside a pause.
  int deaths = 0;
  int levels_cleared = 0;

  void count(Events events, bool playing, int count = 1) {
    ticks += count;
    play_ticks += playing ? count : 0;
    if (events.empty()) [[likely]]
      return;
    deaths += events.has(Event::caught) ? 1 : 0;
    levels_cleared += events.has(Event::level_cleared) ? 1 : 0;
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(ticks, play_ticks, deaths, levels_cleared);
  }
};

/// One kind of game in progress. Loops over many ticks work on this, so that the kind is chosen only once.
template <GameRules Kind>
struct Match {
  using Rules = Kind;
  using State = typename Kind::State;

  const Rules* rules = nullptr;
  State state;
  Counters counters;

  /// Does nothing once the game is over.
  Events step(Input input) {
    if (status().over) return {};
    const Events events = rules->step(state, input);
    assert(rules->broken_invariant(state).empty());
    counters.count(events, status().playing);
    return events;
  }

  /// Steps at least once and at most `most_ticks` times, in a game that is not over.
  HoldResult hold(Input input, int most_ticks) {
    if constexpr (requires { rules->hold(state, input, most_ticks); }) {
      const bool was_playing = status().playing;
      const HoldResult held = rules->hold(state, input, most_ticks);
      assert(rules->broken_invariant(state).empty());
      counters.count({}, was_playing, held.ticks - 1);
      counters.count(held.events, status().playing);
      return held;
    } else {
      return {1, step(input)};
    }
  }
  /// Steps `ticks` times, or until the game is over. The events are those of all the ticks.
  HoldResult hold_for(Input input, int ticks) {
    HoldResult all;
    while (all.ticks < ticks && !status().over) {
      const HoldResult held = hold(input, ticks - all.ticks);
      all.ticks += held.ticks;
      all.events.add(held.events);
    }
    return all;
  }
  Status status() const { return rules->status(state); }

  /// What the game's own descriptions call the maze's top left cell.
  Tile first_tile() const {
    if constexpr (requires { rules->first_tile(state); }) return rules->first_tile(state);
    return Rules::info.first_tile;
  }
  Cast cast() const { return rules->cast(state); }
  template <class Visit>
  void for_each_figure(Visit visit) const {
    if constexpr (requires { rules->for_each_figure(state, visit); }) {
      rules->for_each_figure(state, visit);
    } else {
      const Cast everyone = cast();
      for (const Figure& figure : everyone.all()) visit(figure);
    }
  }
  /// A copy to look ahead on, which is good while this is unchanged. Rules whose state grows with the maze offer a
  /// cheaper one than the plain copy.
  Match branch() const {
    if constexpr (requires { rules->branch(state); }) {
      return {rules, rules->branch(state), counters};
    } else {
      return *this;
    }
  }
  Tile player_tile() const { return rules->player_tile(state); }
  /// The player's ways out of that tile. In a tunnel they are on and back.
  Directions open_ways() const {
    const Tile tile = player_tile();
    if (maze().contains(tile)) return maze().exits(tile);
    return tile.x < 0 || tile.x >= maze().width() ? horizontal_directions : vertical_directions;
  }
  const Maze& maze() const { return *rules->maze(state); }
};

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

/// Any game, as a value: a copy plays on by itself.
class Game {
 public:
  /// Throws a `UsageError` if the set-up makes no sense.
  explicit Game(Setup setup);

  /// The same set-up from the start, with another seed. Cheaper than making it anew.
  void restart(std::uint64_t seed);

  /// Calls `function` with the `Match` inside.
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

  Events step(Input input);

  const GameInfo& info() const { return *all_games()[match_.index()]; }
  /// As given, with the game's own mazes filled in if none were.
  Setup setup() const;
  std::uint64_t seed() const { return seed_; }
  Status status() const;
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

  std::shared_ptr<const Fixed> fixed_;
  std::uint64_t seed_;
  AnyMatch match_;
};

}  // namespace wakka
