#include "app/play/study_panel.hpp"

#include "app/screens/menu_screen.hpp"

namespace wakka {
namespace {

class OverlaysMenu : public Dialog {
 public:
  OverlaysMenu(Shell& shell, const GameInfo& game, std::function<void(unsigned)> toggle, const Layers& layers,
               const Scene& behind)
      : Dialog(shell, "OVERLAYS", {}, behind), game_(game), toggle_(std::move(toggle)), layers_(layers) {}

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (unsigned layer = 0; layer < game_.layers.size(); ++layer) {
      const auto [name, legend] = game_.layers[layer];
      items.push_back({.row = {std::string(name), layers_.has(layer) ? "on" : "off", std::string(legend)},
                       .adjust = [this, layer](int /*step*/) { toggle_(layer); }});
    }
    return items;
  }

 private:
  const GameInfo& game_;
  std::function<void(unsigned)> toggle_;
  const Layers& layers_;
};

}  // namespace

bool StudyPanel::press(const Press& press, const Scene& behind) {
  const auto toggle = [this](unsigned layer) {
    layers_.toggle(layer);
    notes_.clear();
  };
  if (press.is(Command::pick) && press.number < std::ssize(game_.layers)) {
    toggle(static_cast<unsigned>(press.number));
  } else if (press.is(Command::overlays)) {
    shell_.open<OverlaysMenu>(game_, toggle, layers_, behind);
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
  for (const Readout& readout : scene.readouts) page.panel.push_back({readout});
  // Fingers and pads have the overlays, and their legends, in a menu.
  if (page.device != Device::keyboard) {
    page.hints.push_back({Command::overlays, "overlays", "eye"});
    return;
  }
  for (unsigned layer = 0; layer < game_.layers.size(); ++layer) {
    const auto [name, legend] = game_.layers[layer];
    page.tools.push_back({.command = Command::pick,
                          .label = std::string(name),
                          .number = static_cast<int>(layer),
                          .on = layers_.has(layer)});
    if (layers_.has(layer))
      page.panel.push_back({.readout = {.label = concat(name, ": ", legend), .ink = Ink::faint}, .wraps = true});
  }
}

}  // namespace wakka
