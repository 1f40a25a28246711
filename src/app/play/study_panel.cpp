#include "app/play/study_panel.hpp"

#include "app/screens/menu_screen.hpp"

namespace wakka {
namespace {

/// Steps through the ghosts and then none.
void step_ghost(Overlays& overlays, const Scene& scene, int step) {
  const int count = static_cast<int>(scene.cast.ghosts().size());
  const int next = wrap((overlays.ghost() ? static_cast<int>(*overlays.ghost()) : count) + step, count + 1);
  overlays.choose(next == count ? std::nullopt : std::optional(static_cast<std::size_t>(next)));
}

class OverlaysMenu : public Dialog {
 public:
  OverlaysMenu(Shell& shell, const GameInfo& game, Overlays& overlays, const Scene& behind)
      : Dialog(shell, "OVERLAYS", {}, behind), game_(game), overlays_(overlays), scene_(behind) {}

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (unsigned layer = 0; layer < game_.layers.size(); ++layer) {
      const auto [name, legend] = game_.layers[layer];
      items.push_back({.row = {std::string(name), overlays_.layers().has(layer) ? "on" : "off", std::string(legend)},
                       .adjust = [this, layer](int /*step*/) { overlays_.toggle(layer); }});
    }
    const auto ghost = overlays_.ghost();
    items.push_back({.row = {"Ghost", std::string(ghost ? game_.ghost_names[*ghost] : "none"),
                             "Its rule in words, and only its marks."},
                     .adjust = [this](int step) { step_ghost(overlays_, scene_, step); }});
    return items;
  }

 private:
  const GameInfo& game_;
  Overlays& overlays_;
  Scene scene_;
};

}  // namespace

bool StudyPanel::press(const Press& press, const Scene& behind) {
  if (press.is(Command::pick) && press.number < std::ssize(game_.layers)) {
    overlays_.toggle(static_cast<unsigned>(press.number));
  } else if (press.is(Command::next_ghost)) {
    step_ghost(overlays_, behind, 1);
  } else if (press.is(Command::overlays)) {
    shell_.open<OverlaysMenu>(game_, overlays_, behind);
  } else {
    return false;
  }
  return true;
}

bool StudyPanel::choose_ghost_at(Tile tile, const Scene& scene) {
  constexpr int reach = spots_per_cell * 3 / 2;
  const auto distance = [&](const Figure& ghost) { return squared_distance(ghost.spot, centre_of(tile)); };
  const std::span<const Figure> ghosts = scene.cast.ghosts();
  const auto nearest = std::ranges::min_element(ghosts, {}, distance);
  if (nearest == ghosts.end() || distance(*nearest) > reach * reach) return false;
  const std::size_t number = nearest->number;
  overlays_.choose(overlays_.ghost() == number ? std::nullopt : std::optional(number));
  return true;
}

void StudyPanel::compose(const Game& game, Page& page) const {
  Scene& scene = *page.scene;
  overlays_.draw(game, page);
  if (const auto ghost = scene.chosen_ghost) {
    page.panel.insert(page.panel.begin(), ghost_in_words(game, *ghost, true));
    scene.marks.push_back({Mark::Shape::ring, ghost_ink(*ghost), scene.cast.ghosts()[*ghost].spot});
  }
  // Fingers and pads have the overlays, and their legends, in a menu.
  if (page.device != Device::keyboard) {
    page.hints.push_back({Command::overlays, "overlays", "eye"});
    return;
  }
  for (unsigned layer = 0; layer < game_.layers.size(); ++layer) {
    const auto [name, legend] = game_.layers[layer];
    const bool on = overlays_.layers().has(layer);
    page.tools.push_back(
        {.command = Command::pick, .label = std::string(name), .number = static_cast<int>(layer), .on = on});
    if (on) page.panel.push_back({.readout = {.label = concat(name, ": ", legend), .ink = Ink::faint}, .wraps = true});
  }
  page.tools.push_back({.command = Command::next_ghost, .label = "Ghost's rule", .on = scene.chosen_ghost.has_value()});
}

}  // namespace wakka
