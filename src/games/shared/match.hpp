#pragma once

#include <cassert>

#include "core/box.hpp"
#include "core/inputs.hpp"
#include "games/shared/minds.hpp"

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
  Box<Minds> minds;  ///< Empty while every ghost has its own.

  /// From tick 0 of a level.
  void start(std::uint64_t seed, int level) {
    const auto first = rules->start(seed, level);
    state = first;  // A copy keeps the state's memory where it is, whichever thread starts it.
    counters = {};
    if (minds) minds->start(seed, maze());
  }
  /// Replaces the draws to come, so that a bot's look-ahead cannot know them.
  void reseed(std::uint64_t seed) {
    rules->reseed(state, seed);
    if (minds) minds->reseed(seed);
  }
  /// Whether it draws random numbers that a player cannot foresee.
  bool has_luck() const { return Rules::info.has_luck || (minds && minds->have_luck()); }

  /// Does nothing once the game is over.
  Events step(Input input) {
    if (minds) [[unlikely]]
      return step(Inputs(input));
    return status().over ? Events() : play(input);
  }

  [[gnu::noinline]] Events step(Inputs inputs) {
    if (status().over) return {};
    if (minds && status().playing) let_minds_steer(inputs);
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      if (inputs.ghost(ghost) != Input::none) rules->steer_ghost(state, ghost, direction_of(inputs.ghost(ghost)));
    }
    const Events events = play(inputs.player());
    if (minds && events.has(Event::life_started)) minds->begin_life(maze());
    return events;
  }

  /// Steps at least once and at most `most_ticks` times, in a game that is not over.
  HoldResult hold(Input input, int most_ticks) {
    if constexpr (requires { rules->hold(state, input, most_ticks); }) {
      if (minds) [[unlikely]]
        return {1, step(Inputs(input))};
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
  /// The duration of a tick in which nothing holds the game up.
  Micros tick_time() const {
    if constexpr (requires { rules->tick_time(); }) return rules->tick_time();
    return rules->duration(state);
  }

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
    Box<Minds> its_minds = minds ? Box(minds->branch()) : Box<Minds>();
    if constexpr (requires { rules->branch(state); }) {
      return {rules, rules->branch(state), counters, std::move(its_minds)};
    } else {
      return {rules, state, counters, std::move(its_minds)};
    }
  }
  Tile player_tile() const { return rules->player_tile(state); }
  /// The player's ways out of that tile.
  Directions open_ways() const { return maze().exits_even_in_a_tunnel(player_tile()); }
  const Maze& maze() const { return *rules->maze(state); }
  /// Makes it a position of a set-up whose only maze is that one.
  void renumber_for_one_maze() {
    if constexpr (requires { state.round.board; }) state.round.board = 0;
    if constexpr (requires { state.board; }) state.board = 0;
  }

  // The rest is for bots and environments. Tiles count from the maze's first cell, and in a tunnel may lie outside it.

  /// The ways that a push can take the player out of a tile.
  Directions exits_at(Tile tile) const {
    if constexpr (requires { rules->exits_at(state, tile); }) return rules->exits_at(state, tile);
    return maze().exits(tile);
  }
  /// Where one of those ways leads.
  Tile next_tile(Tile tile, Direction way) const {
    if constexpr (requires { rules->next_tile(state, tile, way); }) return rules->next_tile(state, tile, way);
    return maze().neighbour(tile, way);
  }
  /// Whether the player, who is going that way on `player_tile`, is as near its middle as he can stop.
  bool has_arrived(Direction way) const {
    if constexpr (requires { rules->has_arrived(state); }) return rules->has_arrived(state);
    return !directions_towards(cast().player().spot, centre_of(player_tile())).has(way);
  }
  /// In a game whose player stops at a centre only if the stick is let go in time: the ticks until he is there.
  int ticks_to_glide() const {
    if constexpr (requires { rules->ticks_to_glide(state); }) return rules->ticks_to_glide(state);
    return 0;
  }
  /// The pushes that can make a step differ from one with the stick at rest. They are worked out without playing the
  /// step, so they give no luck away. Where that is uncertain, a push is among them.
  Directions pushes_that_count(const ComingStep& step) const {
    if constexpr (requires { rules->pushes_that_count(state, step); }) return rules->pushes_that_count(state, step);
    return every_direction;
  }
  /// Adds all that has a bearing on the future, but for luck. Rules that leave out what is only for show let a search
  /// find more positions equal.
  void add_position(Hasher& hasher) const {
    if (minds) minds->add_position(hasher);
    if constexpr (requires { rules->add_position(state, hasher); }) {
      rules->add_position(state, hasher);
    } else {
      State without_luck = state;
      rules->reseed(without_luck, 0);
      hasher(without_luck);
    }
  }
  /// By default a bot takes only the ghosts and fruit that it comes across.
  Stakes stakes() const {
    if constexpr (requires { rules->stakes(state); }) return rules->stakes(state);
    return {};
  }

 private:
  Events play(Input input) {
    const Events events = rules->step(state, input);
    assert(rules->broken_invariant(state).empty());
    counters.count(events, status().playing);
    return events;
  }

  void let_minds_steer(Inputs inputs) {
    const Cast everyone = cast();
    minds->see(maze(), everyone);
    for (std::size_t ghost = 0; ghost < everyone.ghosts().size(); ++ghost) {
      if (minds->of(ghost) == nullptr) continue;
      const auto way = minds->push_for(maze(), everyone, ghost, rules->next_choice(state, ghost), inputs.ghost(ghost));
      if (way) rules->steer_ghost(state, ghost, *way);
    }
  }
};

}  // namespace wakka
