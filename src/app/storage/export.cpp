#include "app/storage/export.hpp"

#include "core/error.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

void save_board_as_pattern(Shell& shell, const Timeline& timeline) {
  // Boards begin where the stick first counts after the one before.
  Game game(timeline.game().setup());
  Game start = game;
  std::int64_t end = timeline.length();
  for (bool between_boards = false; game.tick() < timeline.length();) {
    if (between_boards && stick_counts(game)) start = game;
    between_boards = between_boards && !stick_counts(game);
    if (!game.step(timeline.inputs()[static_cast<std::size_t>(game.tick())]).has(Event::level_cleared)) continue;
    between_boards = true;
    end = game.tick();
    if (game.status().level >= timeline.game().status().level) break;
  }
  if (end <= start.tick()) end = timeline.length();
  if (end <= start.tick()) throw Error("Nothing has been played yet");
  const auto inputs =
      std::span(timeline.inputs()).first(static_cast<std::size_t>(end)).subspan(static_cast<std::size_t>(start.tick()));
  const std::string name = concat(game.info().name, "-level-", start.status().level, ".pattern");
  const std::string text = make_pattern_text(start, inputs);
  if (shell.host().download) save_file(unused_path(shell.host().folders.patterns() / name), text);
  export_file(shell, shell.host().folders.patterns(), name, text);
  if (start.tick() > 0 && game.info().has_luck)
    shell.warn(
        "This game has luck in it: a later board's pattern will meet other ghosts when it is played from that level");
}

void export_file(Shell& shell, const Path& folder, const std::string& name, const std::string& bytes) {
  if (shell.host().download) {
    shell.host().download(name, bytes);
    return;
  }
  const Path path = unused_path(folder / name);
  save_file(path, bytes);
  shell.notify(concat("Saved as ", display_name(path)));
}

}  // namespace wakka
