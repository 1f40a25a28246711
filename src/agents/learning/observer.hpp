#pragma once

// What a learning program sees of a game. docs/environments.md gives the layouts, which must never change.

#include <array>
#include <vector>

#include "agents/learning/frame_stack.hpp"
#include "agents/learning/plain/features.hpp"
#include "agents/learning/planes.hpp"
#include "view/pixels/grey_picture.hpp"

#ifdef WAKKA_FAST
#include "agents/learning/fast/features.hpp"
#endif

namespace wakka {

#ifdef WAKKA_FAST
namespace feature_writer = features::fast;
#else
namespace feature_writer = features;
#endif

enum class ObservationType : std::uint8_t { features, planes, rgb, grey, atari, planes_and_features };

/// As Python names them. Throws a `UsageError` that lists them.
ObservationType observation_type_named(std::string_view name);

/// Where an observation goes. Only `planes_and_features` has a second array, for its features.
struct ObservationRoom {
  std::byte* first = nullptr;
  std::byte* second = nullptr;
};

/// What is kept from one observation of a game to the next. Features need none of it.
struct ObserverMemory {
  ScenePainter painter;
  PlaneWriter planes;
  std::optional<GreyPicture> grey;
  std::optional<Thumbnail> thumbnail;
  FrameStack frames;
};

/// What an observation is of. Only a stack of frames tells them apart.
enum class Moment : std::uint8_t { start, next_step, same_again };

/// Writes observations of one fixed shape, whichever maze is in play.
class Observer {
 public:
  struct Array {
    std::vector<std::size_t> shape;
    bool of_floats = false;  ///< Or else of bytes.
    std::size_t bytes = 0;
  };

  /// There is room for every maze of the samples, which stand at their starts. With `any_maze`, there is room for food
  /// on every cell.
  Observer(ObservationType type, std::span<const Game> samples, bool any_maze);

  ObservationType type() const { return type_; }
  const std::vector<Array>& arrays() const { return arrays_; }

  /// It has the first maze's walls already, so that all games share them. Null for features.
  std::unique_ptr<ObserverMemory> new_memory() const;

  /// Gives them back to a memory that has since had others.
  void share_first_maze(ObserverMemory& memory) const {
    memory.painter = first_memory_.painter;
    memory.planes = first_memory_.planes;
  }

  /// Throws a `UsageError` if planes are too small for that game's maze.
  void require_room_for(const Game& game) const;
  /// How many pieces of that game's food have no place among the features.
  int food_left_out(const Game& game) const;

  /// `match` is the one inside `game`.
  template <class SomeMatch>
  void write(const Game& game, const SomeMatch& match, ObserverMemory* memory, Moment moment,
             const ObservationRoom& room) const {
    if (type_ != ObservationType::features) write_bytes(game, *memory, moment, room.first);
    if (!has_features()) return;
    auto* numbers = reinterpret_cast<float*>(type_ == ObservationType::features ? room.first : room.second);
    feature_writer::write_all_but_food(match, numbers);
    if (&match.maze() == only_maze_.get()) {
      feature_writer::write_food(match.state.food, food_count_, numbers + features::before_food);
    } else {
      write_food_by_cell(game, numbers + features::before_food);
    }
  }

 private:
  bool has_features() const {
    return type_ == ObservationType::features || type_ == ObservationType::planes_and_features;
  }
  bool has_planes() const { return type_ == ObservationType::planes || type_ == ObservationType::planes_and_features; }
  void find_food_places(std::span<const MazePtr> mazes, bool any_maze);
  std::vector<Array> arrays_for_type() const;
  /// -1 if it has none.
  int food_place(Tile tile) const { return food_places_.contains(tile) ? food_places_[tile] : -1; }

  void write_food_by_cell(const Game& game, float* flags) const;
  void write_bytes(const Game& game, ObserverMemory& memory, Moment moment, std::byte* room) const;

  ObservationType type_;
  std::vector<Array> arrays_;
  Grid<int> food_places_;  ///< -1 for a cell that never holds food.
  std::size_t food_count_ = 0;
  MazePtr only_maze_;  ///< If there is just one, its food numbers are also the places.
  PlaneLayout layout_;
  Size screen_;
  ObserverMemory first_memory_;
};

}  // namespace wakka
