#include "app/launch.hpp"

#include <random>

#include "app/screens/maze_screens.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/practice_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "replay/pattern_maker.hpp"

namespace wakka {

Setup Launch::with(const Settings& settings) const {
  Setup whole = setup;
  if (const auto saved = settings.games.find(setup.game); saved != settings.games.end()) {
    whole.options.insert(saved->second.begin(), saved->second.end());
  }
  return whole;
}

Game Launch::new_game(const Settings& settings) const {
  Setup whole = with(settings);
  if (!seed_given && pattern.empty()) whole.seed = std::random_device()();
  whole.endless_lives = practice;
  return Game(std::move(whole));
}

void start_game(Shell& shell, const Launch& launch) {
  if (launch.practice) {
    shell.open<PracticeScreen>(launch, Timeline(launch.new_game(shell.settings())));
  } else {
    shell.open<PlayScreen>(launch);
  }
}

void open_game(Shell& shell, const Launch& launch) {
  const bool starts_itself = launch.bot || launch.practice || !launch.pattern.empty();
  shell.open<TitleScreen>(starts_itself ? Launch{launch.setup, launch.seed_given} : launch);
  if (starts_itself) start_game(shell, launch);
}

void open_file(Shell& shell, const Path& name, std::string_view bytes) {
  const std::string source = shown(name.filename());
  if (is_replay(bytes) || extension_of(name) == "wakka") {
    shell.open<WatchScreen>(decode_replay(bytes, source), source);
    return;
  }
  if (bytes.size() > mebibyte) throw Error(source, ": larger than the limit of 1 MiB");
  if (extension_of(name) == "pattern" || (extension_of(name) == "txt" && bytes.find('@') != std::string_view::npos)) {
    shell.open<OptionsScreen>(Launch{.practice = true, .pattern = parse_pattern(bytes, source)});
  } else {
    shell.open<MazeScreen>(name, std::string(bytes));
  }
}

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
  hand_over(shell, shell.host().folders.patterns(), name, text);
  if (start.tick() > 0 && game.info().has_luck)
    shell.warn(
        "This game has luck in it: a later board's pattern will meet other ghosts when it is played from that level");
}

void hand_over(Shell& shell, const Path& folder, const std::string& name, const std::string& bytes) {
  if (shell.host().download) {
    shell.host().download(name, bytes);
    return;
  }
  const Path path = unused_path(folder / name);
  save_file(path, bytes);
  shell.notify(concat("Saved as ", shown(path)));
}

}  // namespace wakka
