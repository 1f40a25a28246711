#include "play/lesson/exercise.hpp"

namespace wakka {

Way::Way(Game game, std::span<const Input> inputs) : figures{game.cast().player()}, cells{figures.front().tile} {
  for (const Input input : inputs) {
    if (game.step(input).has_any(Events(Event::caught, Event::level_cleared))) break;
    figures.push_back(game.cast().player());
    if (figures.back().tile != cells.back()) cells.push_back(figures.back().tile);
  }
}

}  // namespace wakka
