#include "app/library/entry_screen.hpp"

#include "app/editor/opening.hpp"
#include "app/library/series_screen.hpp"
#include "app/library/sharing.hpp"
#include "app/patterns/pattern_launch.hpp"
#include "app/patterns/route_screen.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/text_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "replay/choose_maze.hpp"

namespace wakka {

EntryScreen::EntryScreen(Shell& shell, Entry entry) : MenuScreen(shell, ""), entry_(std::move(entry)) {
  check_the_maze();
  has_a_copy_ = entry_.home == Entry::Home::outside && !maze_.has_errors() && shell.library().kept_copy_of(entry_);
}

void EntryScreen::check_the_maze() {
  if (entry_.shelf != Shelf::mazes) return;
  maze_ = maze_of(entry_);
  look_for_hazards(maze_);
}

void EntryScreen::refresh() {
  if (!entry_.is_stored()) return;
  if (!file_exists(entry_.file)) {
    shell().close();
    return;
  }
  entry_ = shell().library().stored(entry_.shelf, entry_.file);
  check_the_maze();
}

void EntryScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.title = entry_.name;
  if (entry_.picture) page.scene = *entry_.picture;
  if (entry_.shelf != Shelf::mazes)
    page.notes = {entry_.tag.empty() ? entry_.detail : concat(entry_.detail, ", ", entry_.tag)};
  if (entry_.home == Entry::Home::outside && !has_a_copy_) page.notes.emplace_back("Not in your library yet.");
  if (maze_.needs_a_legend) {
    page.notes.emplace_back("Its signs are not known yet, so this picture is a guess.");
    return;
  }
  for (const Problem& problem : std::span(maze_.problems).first(std::min<std::size_t>(maze_.problems.size(), 2))) {
    // Someone who drew the maze has never seen its file, and the editor marks the place.
    const bool is_a_file = entry_.home == Entry::Home::outside && !entry_.file.empty() && !problem.is_about_it_all;
    page.notes.push_back(
        is_a_file ? concat("Line ", problem.where.line, ", column ", problem.where.column, ": ", problem.summary())
                  : as_label(problem.summary()));
  }
}

void EntryScreen::add_games(std::vector<Item>& items) {
  for (const GameInfo* game : all_games()) {
    const auto play = [this, game] {
      Setup setup{.game = std::string(game->name)};
      setup.use(entry_.shelf == Shelf::series ? read_series(entry_.read(), entry_.name)
                                              : Series{.mazes = {playable(maze_, "")}});
      open_game(shell(), {.setup = std::move(setup)});
    };
    items.push_back({.row = {.label = concat("Play it in ", game->title), .icon = "play"}, .choose = play});
  }
}

void EntryScreen::add_series_uses(std::vector<Item>& items) {
  add_games(items);
  items.push_back(
      {.row = {.label = entry_.is_stored() ? "Change its mazes" : "See its mazes", .icon = "maze"}, .choose = [this] {
         read_series(entry_.read(), entry_.name);  // A damaged one says so here.
         shell().open<SeriesScreen>(entry_);
       }});
}

void EntryScreen::add_maze_uses(std::vector<Item>& items) {
  if (!maze_.has_errors()) add_games(items);
  const char* const editing = entry_.label.unfinished ? "Go on editing" : "Edit it";
  items.push_back({.row = {.label = maze_.needs_a_legend ? "Say what its signs are" : editing, .icon = "pencil"},
                   .choose = [this] { open_in_editor(shell(), entry_); }});
}

void EntryScreen::add_uses(std::vector<Item>& items) {
  if (entry_.shelf == Shelf::mazes) add_maze_uses(items);
  if (entry_.shelf == Shelf::replays) {
    items.push_back(
        {.row = {.label = "Watch it", .icon = "eye"}, .choose = [this] { shell().open<WatchScreen>(entry_); }});
    if (entry_.is_solo) {
      items.push_back({.row = {.label = "Race it", .icon = "player"}, .choose = [this] {
                         start_game(shell(), race_launch(decode_replay(entry_.read(), entry_.name)));
                       }});
    }
    if (entry_.label.unfinished)
      items.push_back(
          {.row = {.label = "Continue it", .icon = "play"}, .choose = [this] { continue_game(shell(), entry_.file); }});
  }
  if (entry_.shelf == Shelf::patterns) add_pattern_uses(items);
  if (entry_.shelf == Shelf::series) add_series_uses(items);
}

void EntryScreen::add_pattern_uses(std::vector<Item>& items) {
  // The player must say what a pattern is for, if it does not.
  const auto use = [this](bool practice, void (*open)(Shell&, const Launch&)) {
    return [this, practice, open] {
      const PatternFile file = parse_pattern_file(entry_.read(), entry_.name);
      Launch launch{.practice = practice};
      give_pattern(launch, file, entry_.name);
      if (launch.exact && !file.lacks_its_maze) {
        open(shell(), launch);
        return;
      }
      shell().open<OptionsScreen>(launch);
      shell().notify(file.lacks_its_maze
                         ? "This pattern was made on another maze: choose it here"
                         : "This pattern does not say which game and level it is for: choose them here");
    };
  };
  items.push_back({.row = {.label = "Practise with it", .icon = "stick"},
                   .choose = use(true, [](Shell& shell, const Launch& launch) { start_game(shell, launch); })});
  items.push_back({.row = {.label = "Watch it play", .icon = "eye"},
                   .choose = use(false, [](Shell& shell, const Launch& launch) { watch_pattern(shell, launch); })});
  items.push_back({.row = {.label = "See its route", .icon = "maze"}, .choose = [this] {
                     Launch launch;
                     give_pattern(launch, parse_pattern_file(entry_.read(), entry_.name), entry_.name);
                     shell().open<RouteScreen>(launch);
                   }});
}

std::vector<Item> EntryScreen::items() {
  std::vector<Item> items;
  add_uses(items);
  if ((entry_.home == Entry::Home::recent || entry_.home == Entry::Home::outside) && !maze_.has_errors()) {
    const auto keep = [this] {
      entry_ = keep_in_library(shell(), entry_);
      refresh();
    };
    items.push_back({.row = {.label = "Keep this one", .icon = "star"}, .choose = keep});
  }
  const auto rename = [this](const std::string& name) { entry_ = shell().library().rename(entry_, name); };
  if (entry_.is_stored()) {
    items.push_back({.row = {.label = "Rename", .icon = "pencil"},
                     .choose = [this, rename] { ask_for_name(shell(), entry_.name, rename); }});
  }
  for (Item& item : sharing_items(shell(), [this] { return entry_; })) items.push_back(std::move(item));
  if (entry_.is_stored()) {
    items.push_back({.row = {.label = "Delete", .icon = "bin"}, .choose = [this] {
                       delete_entry(shell(), entry_);
                       shell().close();
                     }});
  }
  return items;
}

Item maze_keeping_item(Shell& shell, const Game& game) {
  return {.row = {.label = "Keep this maze", .icon = "maze"},
          .choose = [&shell, game] { shell.open<EntryScreen>(keep_in_library(shell, entry_for(maze_to_keep(game)))); },
          .stays_open = true};
}

void delete_entry(Shell& shell, const Entry& entry) {
  shell.library().remove(entry);
  shell.notify(concat(entry.name, " is deleted. Undo, in the library, brings it back"));
}

}  // namespace wakka
