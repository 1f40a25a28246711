#include "app/board/pattern_saving.hpp"

#include "app/common/items.hpp"
#include "replay/pattern/played_board.hpp"

namespace wakka {
namespace {

void keep(Context& context, const PlayedBoard::File& file, const std::string& name) {
  const Entry kept = keep_in_library(context, {.shelf = Shelf::patterns, .bytes = file.text, .name = name});
  if (file.earlier_boards > 0) {
    context.notify_when_saved(
        concat(kept.name, " is kept, with the ", counted(file.earlier_boards, "board"), " that its luck depends on"));
  } else if (file.dots_left > 0) {
    context.notify_when_saved(concat(kept.name, " is kept. It stops with ", counted(file.dots_left, "dot"), " left"));
  }
}

}  // namespace

void save_board_as_pattern(Context& context, const Timeline& timeline) {
  const PlayedBoard board(timeline);
  const PlayedBoard::File file = board.as_pattern();
  const std::string name = concat(timeline.game().info().title, " level ", board.level());
  if (!board.caught_at()) {
    keep(context, file, name);
    return;
  }
  const std::vector<Item> items{
      action("Do not save it", "cross"),
      action("Save the safe part", "star", [&context, file, name] { keep(context, file, name); })};
  const std::string note =
      concat("A life was lost ", counted(*board.caught_at(), "tick"),
             " into this board, and a pattern cannot go past that. The safe part stops with ",
             counted(file.dots_left, "dot"), " left. For a whole pattern, rewind in practice and play on.");
  context.navigation.open(route::Dialog{.title = "A LIFE WAS LOST", .items = items, .notes = {note}});
}

}  // namespace wakka
