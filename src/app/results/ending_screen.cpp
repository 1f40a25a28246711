#include "app/results/ending_screen.hpp"

#include "app/common/opening.hpp"
#include "platform/files.hpp"

namespace wakka {

void EndingScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.kind = PageKind::dialog;
  page.comes_unasked = true;
  page.show(ending_.scene);
}

void EndingScreen::refresh() {
  for (std::size_t player = 0; player < places_.size(); ++player) {
    std::optional<Score>& score = ending_.verdict.scores[player];
    if (!score) continue;
    const std::vector<Score> top = store().scores.top(score->table);
    const auto own = std::ranges::find(top, score->id, &Score::id);
    places_[player] = 1 + static_cast<int>(own - top.begin());
    score = own == top.end() ? std::nullopt : std::optional(*own);
  }
}

Item EndingScreen::watch_item() {
  const auto watch = [this] {
    const Path& file = ending_.verdict.replay;
    open(file_exists(file) ? watching(store().library.stored(Shelf::replays, file))
                           : watching({game().setup(), ending_.timeline.inputs()}, tr(game().info().title)));
  };
  return action(tr("Watch the replay"), "eye", watch);
}

}  // namespace wakka
