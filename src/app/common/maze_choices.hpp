#pragma once

#include "store/library.hpp"

namespace wakka {

/// What a row that chooses a game's mazes steps through.
struct MazeChoices {
  struct Choice {
    std::string name;
    bool is_random = false;
    Series series;

    void apply(Setup& setup) const {
      setup.use(series);
      setup.random_mazes = is_random;
    }
  };

  /// Those of the set-up if it has any, the game's own, random ones, and all in the library that can be played.
  MazeChoices(const Library& library, const Setup& given);

  std::vector<Choice> all;
  std::size_t chosen = 0;
};

}  // namespace wakka
