#include "app/play/launch.hpp"

#include "app/daily/daily_play_screen.hpp"
#include "app/daily/daily_screen.hpp"
#include "app/library/entry_screen.hpp"
#include "app/play/challenge.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/practice_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/storage/link.hpp"
#include "app/together/contest_screen.hpp"
#include "app/together/join_screen.hpp"
#include "core/error.hpp"
#include "platform/system.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {

Setup Launch::with(const Settings& settings) const {
  Setup whole = setup;
  if (const auto saved = settings.games.find(setup.game); saved != settings.games.end() && !exact) {
    whole.options.insert(saved->second.begin(), saved->second.end());
  }
  return whole;
}

Game Launch::new_game(const Settings& settings) const {
  Setup whole = with(settings);
  if (!seed_given && !has_a_pattern()) whole.seed = first_seed.value_or(random_seed());
  whole.endless_lives = practice;
  return Game(ghost_bot.empty() || has_a_pattern() ? std::move(whole) : with_ghosts_seated(std::move(whole)));
}

Pattern Launch::pattern_for(const Game& start) const {
  return from_the_book ? book_patterns_from(start.setup()) : fitted(pattern, start, pattern_name);
}

void Launch::choose(Shell& shell, const Option& option, int value) {
  const std::string key(option.key);
  if (exact) {
    setup.options[key] = option.to_text(value);
    return;
  }
  setup.options.erase(key);
  shell.change_settings([&](Settings& settings) { settings.games[setup.game][key] = option.to_text(value); });
}

bool Launch::is_plain() const {
  const Setup usual;
  return !exact && !seed_given && uses_own_mazes(setup) && setup.level == usual.level && setup.lives == usual.lives &&
         setup.options.empty();
}

GameKind Launch::kind() const {
  if (takes_over) return GameKind::take_over;
  if (has_a_pattern()) return GameKind::pattern;
  if (practice) return GameKind::practice;
  if (setup.versus) return GameKind::versus;
  if (bot) return GameKind::bot;
  if (daily) return GameKind::daily;
  return unranked ? GameKind::trial : GameKind::real;
}

Launch daily_launch(Date date) {
  return {.setup = daily_setup(date), .seed_given = true, .exact = true, .daily = date};
}

Launch race_launch(const Replay& replay, std::string rival_name) {
  verify(replay, "This replay");
  const auto rival = std::make_shared<const Rival>(std::move(rival_name), replay.setup,
                                                   solo_sticks(replay.setup, replay.inputs, "A race"));
  return {.setup = rival->setup, .seed_given = true, .exact = true, .daily = rival->daily, .rival = rival};
}

void start_game(Shell& shell, Launch launch) {
  Timeline timeline(launch.new_game(shell.settings()));
  launch.first_seed.reset();
  launch.pattern = launch.pattern_for(timeline.game());
  if (launch.practice) {
    shell.open<PracticeScreen>(launch, std::move(timeline));
  } else if (launch.is_a_contest()) {
    shell.open<ContestScreen>(launch, std::move(timeline));
  } else if (launch.daily) {
    shell.open<DailyPlayScreen>(launch, std::move(timeline));
  } else {
    shell.open<PlayScreen>(launch, std::move(timeline));
  }
}

void continue_game(Shell& shell, const Path& replay) {
  const Label label = read_label(shell.host().folders, replay);
  if (!label.unfinished) throw Error("That game has been continued elsewhere");
  const Replay left = read_replay(replay);
  verify(left, display_name(replay.filename()));
  Timeline timeline(Game(left.setup), left.inputs);
  timeline.seek(timeline.length());
  Launch launch{.setup = left.setup, .exact = true, .ghost_bot = label.ghost_bot};
  if (!label.strengths.empty()) launch.strengths = strengths_named(label.strengths);
  if (launch.is_a_contest()) {
    shell.open<ContestScreen>(launch, std::move(timeline), replay);
  } else {
    shell.open<PlayScreen>(launch, std::move(timeline), replay);
  }
}

void open_game(Shell& shell, Launch launch) {
  for (const Option& option : game_named(launch.setup.game).options) {
    if (launch.shared && option.default_when_shared)
      launch.setup.options.emplace(option.key, option.to_text(option.default_value));
  }
  if (launch.is_a_contest() && !launch.bot) {
    shell.open<JoinScreen>(launch);
    return;
  }
  const bool starts_itself =
      launch.bot || !launch.ghost_bot.empty() || launch.practice || launch.has_a_pattern() || launch.rival;
  if (launch.daily) {
    shell.open<DailyScreen>(*launch.daily, launch.record);
  } else {
    shell.open<TitleScreen>(starts_itself ? Launch{launch.setup.solo(), launch.seed_given} : launch);
  }
  if (starts_itself) start_game(shell, launch);
}

void open_link(Shell& shell, std::string_view fragment) {
  try {
    const Launch launch = read_link(fragment);
    if (is_link_to_maze(fragment)) {
      shell.open<EntryScreen>(entry_for(launch.setup.mazes.front()->plan()));
    } else if (launch.rival) {
      offer_challenge(shell, launch);
    } else {
      open_game(shell, launch);
    }
  } catch (const Error& error) {
    shell.open<Dialog>("BAD LINK", std::vector<Item>{{.row = {.label = "Close", .icon = "cross"}}}, std::nullopt,
                       Dialog::Words{.notes = {printable(error.what())}});
  }
}

}  // namespace wakka
