#include "agents/learning/observer.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace wakka {
namespace {

enum Plane : std::uint8_t {
  exit_planes,  ///< Four of them.
  dot_plane = 4,
  energizer_plane,
  player_plane,
  behind_player_plane,
  danger_plane,
  edible_plane,
  behind_ghost_plane,
  fruit_plane,
  plane_count
};

void to_grey(const Image& image, std::uint8_t* grey) {
  // Most of a picture is flat colour, so eight pixels that repeat the eight before them are not worked out again.
  constexpr std::ptrdiff_t run = 8;
  const Colour* const first = std::to_address(image.begin());
  const Colour* const end = std::to_address(image.end());
  const Colour* pixel = first;
  for (; end - pixel >= run; pixel += run, grey += run) {
    if (pixel != first && std::memcmp(pixel, pixel - run, run * sizeof(Colour)) == 0) {
      std::memcpy(grey, grey - run, run);
    } else {
      std::transform(pixel, pixel + run, grey, brightness);
    }
  }
  std::transform(pixel, end, grey, brightness);
}

}  // namespace

Observer::Observer(ObservationType observation_type, const Game& sample, bool any_maze) : type_(observation_type) {
  constexpr int levels_to_meet_every_maze = 32;

  std::vector<MazePtr> mazes;
  sample.visit([&](const auto& match) {
    for (int level = 1; level <= levels_to_meet_every_maze; ++level) {
      auto start = match;
      start.state = match.rules->start(0, level);
      if (std::ranges::count(mazes, match.rules->maze(start.state)) == 0)
        mazes.push_back(match.rules->maze(start.state));
      if (level == 1) first_tile_ = start.first_tile();
    }
  });

  food_places_.reset(std::ranges::max(mazes, {}, &Maze::width)->width(),
                     std::ranges::max(mazes, {}, &Maze::height)->height(), -1);
  food_places_.for_each_tile([&](Tile tile) {
    const auto has_food = [tile](const MazePtr& maze) {
      return maze->contains(tile) && maze->food_number(tile) != Maze::no_food;
    };
    if (any_maze || std::ranges::any_of(mazes, has_food)) food_places_[tile] = static_cast<int>(food_count_++);
  });
  if (!any_maze && mazes.size() == 1) only_maze_ = mazes[0];

  Scene scene;
  sample.describe(scene);
  screen_ = screen_size(scene);
  if (Image image; observation_type == ObservationType::rgb || observation_type == ObservationType::grey)
    painter_.paint(image, scene);

  const auto shape_of = [](auto... lengths) { return std::vector{static_cast<std::size_t>(lengths)...}; };
  shape_ = std::array{shape_of(features::before_food + food_count_),
                      shape_of(plane_count, food_places_.height(), food_places_.width()),
                      shape_of(screen_.height, screen_.width, 3),
                      shape_of(screen_.height, screen_.width, 1)}[static_cast<std::size_t>(observation_type)];
  bytes_ = std::accumulate(shape_.begin(), shape_.end(),
                           observation_type == ObservationType::features ? sizeof(float) : 1, std::multiplies{});
}

[[gnu::noinline]] void Observer::write_food_by_cell(const Game& game, float* flags) const {
  const Maze& maze = *game.maze();
  std::fill_n(flags, food_count_, 0.0F);
  const Tile shift = game.first_tile() - first_tile_;
  game.food().for_each([&](std::size_t number) {
    const Tile tile = maze.food_tiles()[number] + shift;
    if (food_places_.contains(tile) && food_places_[tile] >= 0) flags[food_places_[tile]] = 1;
  });
}

[[gnu::noinline]] void Observer::write_planes(const Game& game, std::uint8_t* planes) const {
  std::fill_n(planes, bytes_, 0);
  const Tile shift = game.first_tile() - first_tile_;
  const int width = food_places_.width();
  const int height = food_places_.height();
  const auto mark = [&](unsigned plane, Tile cell, unsigned value = 1) {
    const Tile tile = cell + shift;
    if (tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height)
      planes[(static_cast<int>(plane) * height + tile.y) * width + tile.x] = static_cast<std::uint8_t>(value);
  };
  const Maze& maze = *game.maze();
  const Cast cast = game.cast();
  maze.for_each_tile([&](Tile tile) {
    const unsigned exits = maze.exits(tile).bits();
    for (unsigned way = 0; exits != 0 && way < 4; ++way) mark(exit_planes + way, tile, (exits >> way) & 1U);
  });
  game.food().for_each([&](std::size_t number) {
    const Tile tile = maze.food_tiles()[number];
    mark(maze[tile].food == Food::dot ? dot_plane : energizer_plane, tile);
  });
  for (const Figure& figure : cast.all()) {
    if (figure.look == Look::eyes) continue;
    const Tile tile = maze.nearest_cell(figure.tile);
    mark(std::array{player_plane, figure.edible ? edible_plane : danger_plane,
                    fruit_plane}[static_cast<std::size_t>(figure.role)],
         tile);
    if (figure.role != Role::fruit)
      mark(figure.role == Role::player ? behind_player_plane : behind_ghost_plane,
           tile.moved(opposite(figure.heading)));
  }
}

[[gnu::noinline]] void Observer::write_pixels(const Game& game, ScenePainter& painter, std::uint8_t* pixels) const {
  thread_local Scene scene;
  thread_local Image colours;
  game.describe_at_rest(scene);
  if (type_ == ObservationType::rgb) {
    painter.paint(Canvas(reinterpret_cast<Colour*>(pixels), screen_), scene);
    return;
  }
  if (size_of(colours) != screen_) colours.reset(screen_.width, screen_.height);
  painter.paint(canvas_of(colours), scene);
  to_grey(colours, pixels);
}

}  // namespace wakka
