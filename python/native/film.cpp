// A game as a league's page shows it, which has no engine. A film is 16-bit numbers, and film.js reads them:
//
//     board:  -1, width, height, and for each cell its ways out + 16 x its food
//     frame:  milliseconds since the last, points gained, lives, level, a count of eaten cells and the number of each,
//             a count of figures and for each: how far it has moved in x and y, and its heading + 4 x look + 32 x role

#include "bindings.hpp"

namespace wakka::python {
namespace {

class Camera {
 public:
  void shoot(const Game& game, Micros elapsed) {
    constexpr Micros longest_wait{900'000};
    const Maze& maze = *game.maze();
    const Status status = game.status();
    std::vector<int> eaten;
    food_.for_each([&](std::size_t piece) {
      if (status.level != level_ || game.food().has(piece)) return;
      eaten.push_back(maze.food_tiles()[piece].y * maze.width() + maze.food_tiles()[piece].x);
    });
    if (std::exchange(level_, status.level) != status.level || game.food().size() + std::ssize(eaten) != food_.size()) {
      add(-1, maze.width(), maze.height());
      maze.for_each_tile([&](Tile tile) {
        add((maze.exits(tile).bits() | maze.ghost_exits(tile).bits()) +
            16 * static_cast<unsigned>(game.food().at(maze, tile)));
      });
    }
    food_ = game.food();

    add(std::min(elapsed, longest_wait).count() / 1000, status.score - std::exchange(score_, status.score));
    add(status.lives, status.level, eaten.size());
    for (const int cell : eaten) add(cell);
    const Cast cast = game.cast();
    add(cast.all().size());
    for (std::size_t at = 0; at < cast.all().size(); ++at) {
      const Figure& figure = cast.all()[at];
      constexpr int eighth = spots_per_cell / 8;
      const Spot place{figure.spot.x / eighth, figure.spot.y / eighth};
      const Spot moved = place - std::exchange(places_[at], place);
      add(moved.x, moved.y,
          index_of(figure.heading) + 4 * static_cast<unsigned>(figure.look) + 32 * static_cast<unsigned>(figure.role));
    }
  }

  nb::bytes film() const { return nb::bytes(numbers_.data(), 2 * numbers_.size()); }

 private:
  void add(auto... numbers) { (numbers_.push_back(static_cast<std::int16_t>(numbers)), ...); }

  std::vector<std::int16_t> numbers_;
  int level_ = 0;
  std::int64_t score_ = 0;
  FoodSet food_;
  std::array<Spot, max_ghosts + 2> places_{};
};

/// A frame for about each cell, and one at each end of a pause.
nb::bytes film_of(const v1::Game& played) {
  const LoggedGame& logged = v1::Internals::of(played);
  Game game = logged.game;
  game.restart(game.seed());
  Camera camera;
  Micros elapsed{};
  camera.shoot(game, elapsed);
  for (const Inputs inputs : logged.log.inputs()) {
    const bool was_playing = game.status().playing;
    elapsed += game.duration();
    game.step(inputs);
    const bool is_due = was_playing && game.tick() % game.info().ticks_per_cell == 0;
    if (is_due || game.status().playing != was_playing || game.tick() == logged.game.tick())
      camera.shoot(game, std::exchange(elapsed, {}));
  }
  return camera.film();
}

}  // namespace

void bind_film(nb::class_<v1::Game>& game_class) { game_class.def("film", &film_of); }

}  // namespace wakka::python
