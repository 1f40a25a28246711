#include "app/marks/overlays.hpp"

#include "core/text.hpp"

namespace wakka {

void Overlays::toggle(unsigned layer) {
  layers_.toggle(layer);
  notes_.clear();
}

void Overlays::observe(const Game& game) {
  constexpr int ticks_on_show = 360;
  std::erase_if(notes_,
                [&](const auto& note) { return note.first > game.tick() || note.first < game.tick() - ticks_on_show; });
  if (layers_.bits == 0) return;
  Scene scene;
  game.describe(scene);
  game.study(scene, layers_);
  for (const Mark& mark : scene.marks) {
    const bool known =
        !notes_.empty() && notes_.back().second.at == mark.at && notes_.back().second.value == mark.value;
    if (mark.shape == Mark::Shape::note && !known) notes_.emplace_back(game.tick(), mark);
  }
}

void Overlays::draw(const Game& game, Page& page) const {
  Scene& scene = *page.scene();
  if (ghost_ && *ghost_ < scene.cast.ghosts().size()) scene.chosen_ghost = ghost_;
  for (const auto& [tick, mark] : notes_) scene.marks.push_back(mark);
  game.study(scene, layers_);
  if (scene.chosen_ghost)
    std::erase_if(scene.marks,
                  [&](const Mark& mark) { return mark.ink <= Ink::ghost4 && mark.ink != ghost_ink(*ghost_); });
  for (const Readout& readout : scene.readouts) page[block::panel].push_back({readout});
}

PanelLine ghost_in_words(const Game& game, std::size_t ghost, bool with_its_rule) {
  const auto [activity, rule] = game.explain(ghost);
  const std::string words =
      sentences({tr(activity.present, tr(game.info().ghost_names[ghost])), with_its_rule ? rule : ""});
  return {.readout = {.label = words, .ink = ghost_ink(ghost)}, .wraps = true};
}

}  // namespace wakka
