#include "replay/pattern/pattern_guide.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {
namespace {

constexpr std::int64_t longest_guide = 30'000;  // Ticks.
constexpr std::size_t cells_shown = 14;

Tile cell_of_player(const Game& game) { return tile_under(game.cast().player().spot); }

}  // namespace

PatternGuide::PatternGuide(const Game& start, const Pattern& pattern)
    : start_(start), path_{cell_of_player(start)}, arrivals_{0} {
  Game game = start;
  PatternPlayer pattern_player(pattern);
  while (game.tick() < longest_guide) {
    const Events events = game.step(pattern_player.choose(game));
    if (events.has(Event::caught) || events.has(Event::level_cleared)) break;
    if (cell_of_player(game) == path_.back()) continue;
    path_.push_back(cell_of_player(game));
    arrivals_.push_back(game.tick());
  }
}

void PatternGuide::mark(const Timeline& timeline, Scene& scene) const {
  // Worked out afresh each time, so that rewinding needs no care.
  Game game = start_;
  std::size_t reached = 0;
  std::int64_t late = 0;
  bool left = false;
  while (!left && reached + 1 < path_.size() && game.tick() < std::min(timeline.game().tick(), longest_guide)) {
    game.step(timeline.inputs()[static_cast<std::size_t>(game.tick())]);
    const Tile cell = cell_of_player(game);
    if (cell == path_[reached + 1]) late = game.tick() - arrivals_[++reached];
    left = cell != path_[reached];
  }
  if (reached + 1 == path_.size()) {
    scene.readouts.push_back({"Pattern", "done", Ink::good});
    return;
  }
  const auto ahead = std::span(path_).subspan(reached, std::min(left ? 4 : cells_shown, path_.size() - reached));
  const Ink ink = left ? Ink::bad : Ink::good;
  for (std::size_t at = 0; at < ahead.size(); ++at)
    scene.mark_cell(Mark::Shape::shade, ink, ahead[at], 70 - 4 * static_cast<int>(at));
  scene.mark_path({ahead.begin(), ahead.end()}, Ink::plain);
  const Tile place = path_[reached] + start_.first_tile();
  if (left) scene.mark_cell(Mark::Shape::target, Ink::bad, path_[reached]);
  const std::string timing = late == 0 ? "on time" : concat(std::abs(late), late > 0 ? " late" : " early");
  scene.readouts.push_back({"Pattern", left ? concat("left at ", place.x, ',', place.y) : timing, ink});
}

}  // namespace wakka
