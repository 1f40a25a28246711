#include "agents/learning/observer.hpp"

#include <algorithm>

#include "core/user_text.hpp"

namespace wakka {
namespace {

/// Each maze that a game's levels have, once.
void add_mazes_of(const Game& sample, std::vector<MazePtr>& mazes) {
  const int levels_to_meet_every_maze = std::max(32, static_cast<int>(sample.setup().mazes.size()));
  sample.visit([&](const auto& match) {
    for (int level = 1; level <= levels_to_meet_every_maze; ++level) {
      const MazePtr& maze = match.rules->maze(match.rules->start(0, level));
      if (std::ranges::count(mazes, maze) == 0) mazes.push_back(maze);
    }
  });
}

}  // namespace

ObservationType observation_type_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> names{"features", "planes", "rgb", "grey", "atari", "planes+features"};
  const auto found = std::ranges::find(names, name == "grayscale" ? "grey" : name);
  if (found != names.end()) return static_cast<ObservationType>(found - names.begin());
  throw UsageError("obs_type must be one of ", join(names, ", "), " (grey is also grayscale), not ", quote(name));
}

Observer::Observer(ObservationType type, std::span<const Game> samples, bool any_maze) : type_(type) {
  std::vector<MazePtr> mazes;
  Scene scene;
  for (const Game& sample : samples) {
    add_mazes_of(sample, mazes);
    sample.describe(scene);
    const Size size = screen_size(scene);
    screen_ = {std::max(screen_.width, size.width), std::max(screen_.height, size.height)};
  }
  find_food_places(mazes, any_maze);
  const Game& first = samples.front();
  layout_ = {{food_places_.width(), food_places_.height()}, first.visit([](auto match) {
               match.state = match.rules->start(0, 1);
               return match.first_tile();
             })};
  arrays_ = arrays_for_type();

  first_memory_.planes = PlaneWriter(layout_);
  if (type == ObservationType::atari) first_memory_.thumbnail.emplace(screen_);
  if (type == ObservationType::grey) first_memory_.grey.emplace(screen_);
  if (has_planes()) {
    first_memory_.planes.use_maze_of(first);
  } else if (Image image; !has_features()) {
    first.describe(scene);
    first_memory_.painter.paint(image, scene);
  }
}

void Observer::find_food_places(std::span<const MazePtr> mazes, bool any_maze) {
  food_places_.reset(std::ranges::max(mazes, {}, &Maze::width)->width(),
                     std::ranges::max(mazes, {}, &Maze::height)->height(), -1);
  food_places_.for_each_tile([&](Tile tile) {
    const auto has_food = [tile](const MazePtr& maze) {
      return maze->contains(tile) && maze->food_number(tile) != Maze::no_food;
    };
    if (any_maze || std::ranges::any_of(mazes, has_food)) food_places_[tile] = static_cast<int>(food_count_++);
  });
  if (!any_maze && mazes.size() == 1) only_maze_ = mazes[0];
}

std::vector<Observer::Array> Observer::arrays_for_type() const {
  const auto of_bytes = [](auto... lengths) {
    return Array{{static_cast<std::size_t>(lengths)...}, false, (static_cast<std::size_t>(lengths) * ...)};
  };
  const std::size_t feature_count = features::before_food + food_count_;
  const Array features{{feature_count}, true, feature_count * sizeof(float)};
  const Array planes = of_bytes(PlaneLayout::count, layout_.grid.height, layout_.grid.width);
  switch (type_) {
    case ObservationType::features: return {features};
    case ObservationType::planes: return {planes};
    case ObservationType::rgb: return {of_bytes(screen_.height, screen_.width, 3)};
    case ObservationType::grey: return {of_bytes(screen_.height, screen_.width)};
    case ObservationType::atari: return {of_bytes(FrameStack::depth, Thumbnail::side, Thumbnail::side)};
    default: return {planes, features};
  }
}

std::unique_ptr<ObserverMemory> Observer::new_memory() const {
  return type_ == ObservationType::features ? nullptr : std::make_unique<ObserverMemory>(first_memory_);
}

void Observer::require_room_for(const Game& game) const {
  const Tile far_corner = Tile{game.maze()->width(), game.maze()->height()} + game.first_tile() - layout_.first_tile;
  if (has_planes() && (far_corner.x > layout_.grid.width || far_corner.y > layout_.grid.height)) {
    throw UsageError("that maze is ", game.maze()->width(), 'x', game.maze()->height(), " cells, and the planes are ",
                     layout_.grid.width, 'x', layout_.grid.height,
                     "; make the environment with maze=[...], a list that has it");
  }
}

int Observer::food_left_out(const Game& game) const {
  // Level 256 has always left some out.
  if (!has_features() || game.first_tile() != layout_.first_tile) return 0;
  return static_cast<int>(
      std::ranges::count_if(game.maze()->food_tiles(), [this](Tile tile) { return food_place(tile) < 0; }));
}

[[gnu::noinline]] void Observer::write_food_by_cell(const Game& game, float* flags) const {
  const Maze& maze = *game.maze();
  std::fill_n(flags, food_count_, 0.0F);
  const Tile shift = game.first_tile() - layout_.first_tile;
  game.food().for_each([&](std::size_t number) {
    if (const int place = food_place(maze.food_tiles()[number] + shift); place >= 0) flags[place] = 1;
  });
}

[[gnu::noinline]] void Observer::write_bytes(const Game& game, ObserverMemory& memory, Moment moment,
                                             std::byte* room) const {
  auto* const bytes = reinterpret_cast<std::uint8_t*>(room);
  if (has_planes()) {
    memory.planes.write(game, bytes);
    return;
  }
  thread_local Scene scene;
  game.describe_at_rest(scene);
  if (type_ == ObservationType::rgb) {
    memory.painter.paint(Canvas(reinterpret_cast<Colour*>(room), screen_), scene);
  } else if (type_ == ObservationType::grey) {
    memory.grey->update(memory.painter, scene);
    std::ranges::copy(memory.grey->pixels(), bytes);
  } else {
    if (moment != Moment::same_again) {
      memory.thumbnail->update(memory.painter, scene);
      memory.frames.add(*memory.thumbnail, moment == Moment::start);
    }
    memory.frames.write(bytes);
  }
}

}  // namespace wakka
