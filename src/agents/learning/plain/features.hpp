#pragma once

// The feature vector, written in order. docs/environments.md describes it too, and it must never change.

#include <algorithm>

#include "games/game.hpp"

namespace wakka::features {

inline constexpr std::size_t for_a_figure = 12;
inline constexpr std::size_t after_figures = (1 + max_ghosts) * for_a_figure;
inline constexpr std::size_t before_food = after_figures + 8;

/// Where a figure is, in fractions of the maze's width and height. One in a tunnel counts as on the edge.
struct Place {
  Place(const Figure& figure, const Maze& maze)
      : x(share(figure.spot.x, maze.width() * spots_per_cell)),
        y(share(figure.spot.y, maze.height() * spots_per_cell)) {}

  /// A division would round differently.
  static float share(int part, int whole) {
    return static_cast<float>(std::clamp(part, 0, whole)) * (1 / static_cast<float>(whole));
  }

  float x;
  float y;
};

inline float fraction(int part, int whole) {
  return static_cast<float>(std::min(part, whole)) / static_cast<float>(whole);
}

template <class SomeMatch>
void write_all_but_food(const SomeMatch& match, float* numbers) {
  const auto put = [&numbers](auto... values) { ((*numbers++ = static_cast<float>(values)), ...); };
  const auto put_ways = [&put](Directions ways) {
    put(ways.has(Direction::right), ways.has(Direction::down), ways.has(Direction::left), ways.has(Direction::up));
  };
  const Maze& maze = match.maze();
  const Status status = match.status();
  const Cast cast = match.cast();

  const Place player(cast.player(), maze);
  put(player.x, player.y, fraction(status.lives, 10), fraction(status.level, 32));
  put_ways(Directions(cast.player().heading));
  put_ways(match.open_ways());

  for (const Figure& ghost : cast.ghosts()) {
    const Place place(ghost, maze);
    const bool eyes = ghost.look == Look::eyes;
    put(place.x, place.y, place.x - player.x, place.y - player.y);
    put_ways(Directions(ghost.heading));
    put(!eyes && !ghost.edible, !eyes && ghost.edible, eyes, ghost.indoors);
  }
  numbers = std::fill_n(numbers, (max_ghosts - cast.ghosts().size()) * for_a_figure, 0.0F);

  if (const Figure& last = cast.all().back(); last.role == Role::fruit) {
    put(Place(last, maze).x, Place(last, maze).y, 1);
  } else {
    put(0, 0, 0);
  }
  put(fraction(status.food_left, maze.food_count()));

  for (const int percent : match.rules->gauges(match.state)) put(static_cast<float>(percent) / 100);
}

/// 1 for each of the first `count` pieces that is left, and 0 for the others.
inline void write_food(const FoodSet& food, std::size_t count, float* flags) {
  for (std::size_t number = 0; number < count; ++number) flags[number] = food.has(number) ? 1 : 0;
}

}  // namespace wakka::features
