#pragma once

// What a learning program sees of a game. docs/python.md gives the layouts, which must never change.

#include <array>
#include <vector>

#include "agents/learning/features.hpp"
#include "view/pixels/scene_painter.hpp"

#ifdef WAKKA_FAST
#include "agents/learning/fast/features.hpp"
#endif

namespace wakka {

#ifdef WAKKA_FAST
namespace feature_writer = features::fast;
#else
namespace feature_writer = features;
#endif

enum class ObservationType : std::uint8_t { features, planes, rgb, grey };
inline constexpr std::array<std::string_view, 4> observation_type_names{"features", "planes", "rgb", "grey"};

/// Writes observations of one fixed shape, whichever of a set-up's mazes is in play.
class Observer {
 public:
  /// With `any_maze`, there is room for food on every cell.
  Observer(ObservationType observation_type, const Game& sample, bool any_maze);

  /// Features are floats, and all else is bytes.
  ObservationType observation_type() const { return type_; }
  const std::vector<std::size_t>& shape() const { return shape_; }
  std::size_t bytes() const { return bytes_; }

  /// A painter that has the first backdrop already, so that all games share it.
  const ScenePainter& painter() const { return painter_; }

  /// `match` is the one inside `game`.
  template <class SomeMatch>
  void write(const Game& game, const SomeMatch& match, ScenePainter& painter, void* observation) const {
    if (type_ == ObservationType::features) {
      auto* numbers = static_cast<float*>(observation);
      feature_writer::write_all_but_food(match, numbers);
      if (&match.maze() == only_maze_.get()) {
        feature_writer::write_food(match.state.food, food_count_, numbers + features::before_food);
      } else {
        write_food_by_cell(game, numbers + features::before_food);
      }
    } else if (type_ == ObservationType::planes) {
      write_planes(game, static_cast<std::uint8_t*>(observation));
    } else {
      write_pixels(game, painter, static_cast<std::uint8_t*>(observation));
    }
  }

 private:
  void write_food_by_cell(const Game& game, float* flags) const;
  void write_planes(const Game& game, std::uint8_t* planes) const;
  void write_pixels(const Game& game, ScenePainter& painter, std::uint8_t* pixels) const;

  ObservationType type_;
  std::vector<std::size_t> shape_;
  std::size_t bytes_ = 0;
  Grid<int> food_places_;  ///< -1 for a cell that never holds food.
  std::size_t food_count_ = 0;
  MazePtr only_maze_;  ///< If there is just one, its food numbers are also the places.
  Tile first_tile_;
  Size screen_;
  ScenePainter painter_;
};

}  // namespace wakka
