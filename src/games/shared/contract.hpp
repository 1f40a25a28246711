#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/fields.hpp"
#include "core/input.hpp"
#include "core/time.hpp"
#include "games/shared/ghost_choice.hpp"
#include "games/shared/setup.hpp"
#include "scene/scene.hpp"

namespace wakka {

/// What the player does when the stick is at rest.
enum class Momentum : std::uint8_t {
  rolls_on,      ///< Keeps going.
  needs_a_push,  ///< Stops at the next cell, so the app keeps pushing for someone at the keys.
  stands_still,  ///< Stops, and is meant to.
};

/// An overlay for study.
struct Layer {
  std::string_view name;
  std::string_view legend;
};

/// Which of a game's layers are on, by their place in its list.
struct Layers {
  unsigned bits = 0;

  constexpr bool has(unsigned layer) const { return ((bits >> layer) & 1U) != 0; }
  constexpr void toggle(unsigned layer) { bits ^= 1U << layer; }
};

/// What makes a good versus match of a game. docs/together.md has the figures that these were tuned by. Replays
/// do not hold the bounty and the reach, so those must not change.
struct VersusTuning {
  int level = 1;
  int answer = 0;  ///< To the option that is `asked_first`.
  int target = 5000;
  int bounty = 500;  ///< For catching the runner.
  int reach = 7;     ///< In cells. A hunter as near as this has the credit for another ghost's catch.
};

/// What the rest of the program may know about a game, so that it never has to ask which game it is.
struct GameInfo {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  std::span<const std::string_view> mazes;         ///< Its own, among the built-in ones.
  std::span<const Option> options;                 ///< Its own. `options_of` has the house rules too.
  const Option* asked_first = nullptr;             ///< An option that the title screen asks for.
  std::string (*caption)(const Setup&) = nullptr;  ///< What the title screen says of the other options.
  std::span<const Layer> layers;                   ///< The first shows how its ghosts choose.
  std::array<std::string_view, max_ghosts> ghost_names;
  std::string_view steering_digits;  ///< Digits that steer too, in the order of `Direction`.
  std::string_view leaving_digit;
  bool waits_for_player = false;  ///< Each life starts only when the player moves.
  /// The show that follows a level, for a game whose rules leave no time for one. Empty for none.
  std::string_view (*intermission_after)(int level) = nullptr;
  Momentum momentum = Momentum::rolls_on;
  Tile first_tile;         ///< What its own descriptions call the top left cell, unless its rules have a `first_tile`.
  bool has_luck = true;    ///< Of its own rules. `Match::has_luck` knows of minds too.
  int ticks_per_cell = 8;  ///< Roughly. Bots size their look-ahead by it.
  bool ghosts_use_tunnels = true;
  /// They only step towards the player, and know no way round a wall.
  bool ghosts_only_home_in = false;
  VersusTuning versus;
  int nightmare_speed = 120;  ///< Of its ghosts in that preset, in percent.

  std::size_t most_ghosts() const { return max_ghosts - static_cast<std::size_t>(std::ranges::count(ghost_names, "")); }
};

struct Status {
  std::int64_t score = 0;
  int level = 1;
  int lives = 0;
  int food_left = 0;     ///< What must still be eaten to clear the board.
  bool playing = false;  ///< Not in a pause.
  bool over = false;
};

/// What a ghost does, as a message for `tr` in each tense. {0} is the ghost's name.
struct Activity {
  std::string_view present;
  std::string_view past;
};

/// A ghost's behaviour in words.
struct Explanation {
  Activity activity;
  std::string rule;
};

/// The player's latest turn round a corner, in a game where its timing matters.
struct Corner {
  static constexpr int pixels = 8;
  int number = 0;  ///< Among those of this life, from 1.
  int pixel = 0;   ///< Of the tile, in the order that he passed them: the one on which he turned.
  int centre = 0;  ///< The middle one, counted in the same way.
  int frames_lost = 0;
  bool after_standing = false;  ///< At a wall. Then he was waiting, and lost nothing.
  Tile cell;

  bool is_early() const { return pixel < centre; }
};

/// What came of holding the stick for some ticks. All but the last had no event, and left `Status::playing` as it was.
struct HoldResult {
  int ticks = 0;
  Events events;
};

/// What there is to win. A bot's look-ahead sees the points that it scores; these tell it of those beyond its reach.
struct Stakes {
  int dot_points = 10;
  int fruit_points = 0;
  /// For the first ghost of an energizer, the second and so on.
  std::array<int, max_ghosts> ghost_points{200, 400, 800, 1600};
  std::size_t ghosts_eaten = 0;  ///< Since the last energizer.
  int fright_ticks_left = 0;
  int fright_ticks = 0;  ///< How long an energizer lasts on this level.
};

/// An environment's next step, for which an action mask is wanted.
struct ComingStep {
  int ticks = 1;
  Input sticking = Input::none;  ///< The last action, if it may stay in force for a part of the step.
  Directions ways_from_start;    ///< For the first move of a new life or level, which may fall within the step.
};

/// A game is immutable rules and a plain value that they step. The rules use no floats, files, clock or globals.
/// This is what they must offer. `Match` and `Game` describe what else they may offer, and have a default for each.
template <class Rules>
concept GameRules =
    std::constructible_from<Rules, const Setup&> && std::copyable<typename Rules::State> &&
    requires(const Rules rules, typename Rules::State state, const typename Rules::State seen, Scene scene) {
      { Rules::info } -> std::convertible_to<GameInfo>;
      /// The state before tick 0, from a seed and a level.
      { rules.start(std::uint64_t{}, 1) } -> std::same_as<typename Rules::State>;
      { rules.step(state, Input::none) } -> std::same_as<Events>;
      /// Nothing for a ghost that has no choice to come, such as one that is in the house or on its way there.
      { rules.next_choice(seen, std::size_t{}) } -> std::same_as<std::optional<GhostChoice>>;
      /// A push of a seated ghost's stick, before a step. The last push before its next choice decides that.
      rules.steer_ghost(state, std::size_t{}, Direction::up);
      /// Replaces the draws to come, so that a bot's look-ahead cannot know them.
      rules.reseed(state, std::uint64_t{});

      { rules.status(seen) } -> std::same_as<Status>;
      { rules.maze(seen) } -> std::same_as<const MazePtr&>;
      { seen.food } -> std::convertible_to<FoodSet>;
      { rules.cast(seen) } -> std::same_as<Cast>;
      /// The player's `tile` in that cast. Searches ask for it on every tick.
      { rules.player_tile(seen) } -> std::same_as<Tile>;
      /// How long a state stays on show before the next step.
      { rules.duration(seen) } -> std::same_as<Micros>;
      /// Adds the game's particulars to a scene that already has its maze, food, cast and score.
      rules.describe(seen, Micros{}, scene);
      rules.study(seen, Layers{}, scene);
      { rules.explain(seen, std::size_t{}) } -> std::same_as<Explanation>;
      /// The ghost that has caught the player in the last step.
      { rules.catcher(seen) } -> std::same_as<std::size_t>;
      /// The game's modes and timers as percentages, for programs that learn.
      { rules.gauges(seen) } -> std::same_as<std::array<int, 4>>;
      /// The first broken invariant, or nothing. Debug builds assert after every step that there is none.
      { rules.broken_invariant(seen) } -> std::same_as<std::string_view>;
    };

}  // namespace wakka
