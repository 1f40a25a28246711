#include "app/play/study_panel.hpp"

#include "core/text.hpp"

namespace wakka {

bool StudyPanel::press(const Press& press) {
  const int layer = press.digit().value_or(0) - 1;
  if (layer >= 0 && layer < std::ssize(game_.layers)) {
    layers_.toggle(static_cast<unsigned>(layer));
    notes_.clear();
    open_ = true;
  } else if (press.is("tab") || press.is("pad-back")) {
    open_ = !open_;
  } else {
    return false;
  }
  return true;
}

void StudyPanel::observe(const Game& game) {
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

void StudyPanel::compose(const Game& game, Page& page) const {
  Scene& scene = *page.scene;
  for (const auto& [tick, mark] : notes_) scene.marks.push_back(mark);
  game.study(scene, layers_);
  page.hints.push_back({"tab", open_ ? "hide" : "overlays"});
  if (!open_) return;
  // Figures first: in a small window the legend is what gets cut off.
  for (const Readout& readout : scene.readouts) page.panel.push_back({readout});
  if (!scene.readouts.empty()) page.panel.emplace_back();
  for (unsigned layer = 0; layer < game_.layers.size(); ++layer) {
    const bool on = layers_.has(layer);
    page.panel.push_back(
        {{concat(layer + 1, ' ', game_.layers[layer].name), on ? "on" : "", on ? Ink::player : Ink::plain},
         concat(layer + 1)});
    if (on)
      page.panel.push_back(
          {.readout = {.label = std::string(game_.layers[layer].legend), .ink = Ink::faint}, .wraps = true});
  }
}

}  // namespace wakka
