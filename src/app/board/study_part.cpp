#include "app/board/part.hpp"
#include "app/marks/overlays.hpp"

namespace wakka {
namespace {

/// The overlays, with their switches and legends.
class StudyPart : public Part {
 public:
  StudyPart(Context& context, BoardControl& board)
      : Part(context, board), overlays_(Layers{plan().is<mode::Practice>() && plan().pattern().empty() ? 1U : 0U}) {}

  bool press(const Press& press) override {
    if (press.is(Command::pick) && press.number < std::ssize(game().info().layers)) {
      overlays_.toggle(static_cast<unsigned>(press.number));
    } else if (press.is(Command::next_ghost)) {
      step_ghost(1);
    } else if (press.is(Command::overlays)) {
      open(route::Menu{tr("OVERLAYS"), [this] { return switches(); },
                       [this](Page& page) {
                         page.kind = PageKind::dialog;
                         page.show(run().scene());
                       }});
    } else {
      return false;
    }
    return true;
  }

  /// Chooses the ghost at or beside a cell, or lets go of it. In a game that is going on, a click steers instead.
  bool point(Pointing how, const Target& target) override {
    if (how != Pointing::press || !target.tile || (plan().is<mode::Practice>() && !run().is_held())) return false;
    constexpr int reach = spots_per_cell * 3 / 2;
    const auto distance = [&](const Figure& ghost) { return squared_distance(ghost.spot, centre_of(*target.tile)); };
    const Scene scene = run().scene();
    const std::span<const Figure> ghosts = scene.cast.ghosts();
    const auto nearest = std::ranges::min_element(ghosts, {}, distance);
    if (nearest == ghosts.end() || distance(*nearest) > reach * reach) return false;
    const std::size_t number = nearest->number;
    overlays_.choose(overlays_.ghost() == number ? std::nullopt : std::optional(number));
    return true;
  }

  void after_advance(Micros /*elapsed*/) override { overlays_.observe(game()); }

  void annotate(Page& page) override {
    Scene& scene = *page.scene();
    Readouts& panel = page[block::panel];
    overlays_.draw(game(), page);
    if (const auto ghost = scene.chosen_ghost) {
      panel.insert(panel.begin(), ghost_in_words(game(), *ghost, true));
      scene.marks.push_back({Mark::Shape::ring, ghost_ink(*ghost), scene.cast.ghosts()[*ghost].spot});
    }
    // Fingers and pads have the overlays, and their legends, in a menu.
    if (page.device != Device::keyboard) {
      Buttons& hints = page[block::hints];
      hints.insert(std::ranges::find(hints, "more", &Button::icon), {Command::overlays, tr("overlays"), "eye"});
      return;
    }
    for (unsigned layer = 0; layer < game().info().layers.size(); ++layer) {
      const auto [name, legend] = game().info().layers[layer];
      const bool on = overlays_.layers().has(layer);
      page[block::tools].push_back(
          {.command = Command::pick, .label = tr(name), .number = static_cast<int>(layer), .on = on});
      if (on)
        panel.push_back({.readout = {.label = tr("{0}: {1}", tr(name), tr(legend)), .ink = Ink::faint}, .wraps = true});
    }
    page[block::tools].push_back(
        {.command = Command::next_ghost, .label = tr("Ghost's rule"), .on = scene.chosen_ghost.has_value()});
  }

 private:
  /// Steps through the ghosts and then none.
  void step_ghost(int step) {
    const int count = static_cast<int>(game().cast().ghosts().size());
    const int next = wrap((overlays_.ghost() ? static_cast<int>(*overlays_.ghost()) : count) + step, count + 1);
    overlays_.choose(next == count ? std::nullopt : std::optional(static_cast<std::size_t>(next)));
  }

  std::vector<Item> switches() {
    const GameInfo& info = game().info();
    std::vector<Item> items;
    for (unsigned layer = 0; layer < info.layers.size(); ++layer) {
      const auto [name, legend] = info.layers[layer];
      items.push_back({.row = {tr(name), overlays_.layers().has(layer) ? tr("on") : tr("off"), tr(legend)},
                       .adjust = [this, layer](int /*step*/) { overlays_.toggle(layer); }});
    }
    const auto ghost = overlays_.ghost();
    items.push_back({.row = {tr("Ghost"), ghost ? tr(info.ghost_names[*ghost]) : tr("none"),
                             tr("Its rule in words, and only its marks.")},
                     .adjust = [this](int step) { step_ghost(step); }});
    return items;
  }

  Overlays overlays_;
};

}  // namespace

PartPtr study_part(Context& context, BoardControl& board) { return std::make_unique<StudyPart>(context, board); }

}  // namespace wakka
