#include "app/play/launch.hpp"

#include "app/screens/maze_screens.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/practice_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "platform/system.hpp"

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
  if (!seed_given && pattern.empty()) whole.seed = random_seed();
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

void open_game(Shell& shell, Launch launch) {
  for (const Option& option : game_named(launch.setup.game).options) {
    if (launch.shared && option.default_when_shared)
      launch.setup.options.emplace(option.key, option.to_text(option.default_value));
  }
  const bool starts_itself = launch.bot || launch.practice || !launch.pattern.empty();
  shell.open<TitleScreen>(starts_itself ? Launch{launch.setup, launch.seed_given} : launch);
  if (starts_itself) start_game(shell, launch);
}

void open_file(Shell& shell, const Path& name, std::string_view bytes) {
  const std::string source = display_name(name.filename());
  if (is_replay(bytes) || extension_of(name) == "wakka") {
    shell.open<WatchScreen>(decode_replay(bytes, source), source);
    return;
  }
  if (bytes.size() > text_limit.bytes()) throw Error(source, ": larger than ", text_limit.text());
  if (extension_of(name) == "pattern" || (extension_of(name) == "txt" && bytes.find('@') != std::string_view::npos)) {
    shell.open<OptionsScreen>(Launch{.practice = true, .pattern = parse_pattern(bytes, source)});
  } else {
    shell.open<MazeScreen>(name, std::string(bytes));
  }
}

}  // namespace wakka
