#include "app/board/pattern_saving.hpp"

#include "app/common/items.hpp"
#include "replay/pattern/played_board.hpp"

namespace wakka {
namespace {

void keep(Context& context, const PlayedBoard::File& file, const std::string& name) {
  const Entry kept = keep_in_library(context, {.shelf = Shelf::patterns, .bytes = file.text, .name = name});
  if (file.earlier_boards > 0) {
    context.notify_when_saved(tr_n("{1} is kept, with the {0} board that its luck depends on",
                                   "{1} is kept, with the {0} boards that its luck depends on", file.earlier_boards,
                                   kept.name));
  } else if (file.dots_left > 0) {
    context.notify_when_saved(tr_n("{1} is kept. It stops with {0} dot left",
                                   "{1} is kept. It stops with {0} dots left", file.dots_left, kept.name));
  }
}

}  // namespace

void save_board_as_pattern(Context& context, const Timeline& timeline) {
  const PlayedBoard board(timeline);
  const PlayedBoard::File file = board.as_pattern();
  const std::string name = tr("{0} level {1}", tr(timeline.game().info().title), board.level());
  if (!board.caught_at()) {
    keep(context, file, name);
    return;
  }
  const std::vector<Item> items{
      action(tr("Do not save it"), "cross"),
      action(tr("Save the safe part"), "star", [&context, file, name] { keep(context, file, name); })};
  const std::string note =
      tr("A life was lost {0} into this board, and a pattern cannot go past that. The safe part stops with {1} left. "
         "For a whole pattern, rewind in practice and play on.",
         tr_n("{0} tick", "{0} ticks", *board.caught_at()), tr_n("{0} dot", "{0} dots", file.dots_left));
  context.navigation.open(route::Dialog{.title = tr("A LIFE WAS LOST"), .items = items, .notes = {note}});
}

}  // namespace wakka
