#pragma once

// What the bindings of tasks and environments share.

#include "agents/learning/environment.hpp"
#include "bindings.hpp"

namespace wakka::python {

template <class Value>
using Array = nb::ndarray<Value, nb::c_contig, nb::device::cpu>;
using AnyArray = nb::ndarray<nb::c_contig, nb::device::cpu>;
using SecondArray = std::optional<AnyArray>;

template <class SomeArray>
auto* start_of(const SomeArray& array, std::size_t bytes) {
  if (array.nbytes() != bytes) throw UsageError("an array has ", array.nbytes(), " bytes in place of ", bytes);
  return array.data();
}

inline ObservationRoom room_in(const AnyArray& first, const SecondArray& second, const Observer& observer,
                               std::size_t rows = 1) {
  const auto& arrays = observer.arrays();
  ObservationRoom room{static_cast<std::byte*>(start_of(first, rows * arrays.front().bytes))};
  if (arrays.size() > 1) room.second = static_cast<std::byte*>(start_of(second.value(), rows * arrays.back().bytes));
  return room;
}

/// The fields of `EpisodeOptions`, with a game in place of its maze.
using ResetOptions = std::tuple<std::optional<std::size_t>, bool, std::optional<std::uint64_t>, std::optional<v1::Game>,
                                std::optional<int>>;

inline EpisodeOptions options_of(const std::optional<ResetOptions>& reset_options) {
  if (!reset_options) return {};
  const auto& [maze_index, generated, maze_seed, game, level] = *reset_options;
  return {maze_index, generated, maze_seed, game ? v1::Internals::of(*game).game.setup().mazes.at(0) : nullptr, level};
}

/// What an `EnvState` keeps of an `EpisodeState`, in this order.
using Progress = std::tuple<std::uint64_t, std::uint64_t, int, bool, std::int32_t, std::int64_t>;

inline EpisodeState episode_of(const Progress& progress) {
  const auto [last_seed, sticky_draws, held, terminated, maze_index, maze_seed] = progress;
  return {.last_seed = last_seed,
          .sticky_draws = sticky_draws,
          .held = input_from_action(held),
          .terminated = terminated,
          .maze_index = maze_index,
          .maze_seed = maze_seed};
}

}  // namespace wakka::python
