#include "app/library/series_screen.hpp"

#include "app/library/entry_screen.hpp"
#include "core/error.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/reading.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {

void SeriesScreen::refresh() {
  if (entry_.is_stored() && !file_exists(entry_.file)) {
    shell().close();
    return;
  }
  read_again();
}

void SeriesScreen::read_again() {
  const std::string bytes = entry_.read();
  if (bytes == bytes_) return;
  series_ = read_series(bytes, entry_.name);
  bytes_ = bytes;
  pictures_.clear();
  for (const MazePtr& maze : series_.mazes)
    pictures_.push_back(std::make_shared<Scene>(whole_maze_scene(still_scene(maze->plan()))));
}

void SeriesScreen::save(const Series& changed, const std::string& made_from) {
  if (entry_.is_stored() && entry_.read() != made_from) {
    read_again();
    throw Error("The series was changed elsewhere. Look at it, and try again");
  }
  entry_ = shell().library().save_series(entry_, changed);
  read_again();
}

void SeriesScreen::add(const MazePtr& maze, std::size_t place) {
  Series longer = series_;
  longer.mazes.insert(longer.mazes.begin() + static_cast<std::ptrdiff_t>(std::min(place, longer.mazes.size())), maze);
  save(longer, bytes_);
}

void SeriesScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.title = series_.name;
  if (series_.mazes.empty())
    page.notes = {"A series plays one maze a level, and has its own top ten. It holds copies of its mazes."};
  if (!is_new_ && entry_.is_stored())
    page.notes = {"A change begins a new top ten. The old one stays among the high scores."};
}

void SeriesScreen::offer_changes(std::size_t place) {
  const MazePtr maze = series_.mazes[place];
  const auto move_to_place = [this, place](std::size_t other) {
    return [this, place, other, changed = series_, seen = bytes_]() mutable {
      std::swap(changed.mazes[place], changed.mazes[other]);
      save(changed, seen);
      select(selected() + (other > place ? 1 : -1));
    };
  };
  std::vector<Item> choices;
  if (place > 0)
    choices.push_back({.row = {.label = "Move it earlier", .icon = "left"}, .choose = move_to_place(place - 1)});
  if (place + 1 < series_.mazes.size())
    choices.push_back({.row = {.label = "Move it later", .icon = "right"}, .choose = move_to_place(place + 1)});
  choices.push_back({.row = {.label = "Open it by itself", .icon = "maze"},
                     .choose = [this, maze] { shell().open<EntryScreen>(entry_for(maze->plan())); }});
  if (series_.mazes.size() > 1) {
    choices.push_back({.row = {.label = "Take it out", .icon = "bin"},
                       .choose = [this, place, maze, shorter = series_, seen = bytes_]() mutable {
                         shorter.mazes.erase(shorter.mazes.begin() + static_cast<std::ptrdiff_t>(place));
                         save(shorter, seen);
                         Library::TakenOut& taken_out = shell().library().taken_out_of(entry_);
                         if (taken_out.empty()) select(selected() + 1);  // A row for putting it back appears above.
                         taken_out.emplace_back(place, maze);
                       }});
  }
  shell().open<Dialog>(maze->plan().name, std::move(choices), *pictures_[place]);
}

std::vector<Item> SeriesScreen::items() {
  std::vector<Item> items;
  if (can_be_changed())
    items.push_back(
        {.row = {.label = "Add mazes", .icon = "plus"}, .choose = [this] { shell().open<MazePicker>(*this); }});
  if (is_new_ && entry_.is_stored())
    items.push_back({.row = {.label = "Play it or name it", .icon = "play"},
                     .choose = [this] { shell().replace<EntryScreen>(entry_); }});
  if (Library::TakenOut& taken_out = shell().library().taken_out_of(entry_); !taken_out.empty()) {
    const auto put_back = [this, &taken_out] {
      add(taken_out.back().second, taken_out.back().first);
      taken_out.pop_back();
    };
    items.push_back({.row = {.label = "Put back " + taken_out.back().second->plan().name,
                             .value = taken_out.size() > 1 ? concat("then ", taken_out.size() - 1, " more") : "",
                             .icon = "undo"},
                     .choose = put_back});
  }
  for (std::size_t place = 0; place < series_.mazes.size(); ++place) {
    const MazePlan& plan = series_.mazes[place]->plan();
    const auto choose = [this, place, &plan] {
      can_be_changed() ? offer_changes(place) : shell().open<EntryScreen>(entry_for(plan));
    };
    items.push_back(
        {.row = {plan.name, concat("level ", place + 1), concat(plan.width(), 'x', plan.height()), pictures_[place]},
         .choose = choose});
  }
  return items;
}

void MazePicker::refresh() {
  entries_ = shell().library().on(Shelf::mazes);
  for (const MazePtr& maze : the_tour().mazes) {
    entries_.push_back(entry_for(maze->plan()));
    entries_.back().tag = the_tour().name;
  }
}

std::vector<Item> MazePicker::items() {
  std::vector<Item> items{
      {.row = {.label = "Done", .value = counted(std::ssize(series_.series().mazes), "maze"), .icon = "tick"},
       .choose = [this] { shell().close(); }}};
  for (const Entry& entry : entries_) {
    const auto add = [this, &entry] {
      const std::string name = entry.name;
      series_.add(playable(maze_of(entry), name));
      shell().notify(concat(name, " is level ", series_.series().mazes.size()));
    };
    items.push_back({.row = {entry.name, entry.tag, entry.detail, entry.picture}, .choose = add});
  }
  return items;
}

}  // namespace wakka
