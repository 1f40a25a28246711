#include "app/library/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "core/error.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/reading.hpp"
#include "maze/files/series.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

/// The mazes of a series. One of the player's own can be changed here, and each change is saved at once.
class SeriesScreen : public MenuScreen {
 public:
  SeriesScreen(Context& context, const std::optional<Entry>& entry)
      : MenuScreen(context, ""), entry_(entry.value_or(Entry{.shelf = Shelf::series})), is_new_(!entry) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::title].text = entry_.home == Entry::Home::built_in ? tr(series_.name) : series_.name;
    if (series_.mazes.empty())
      page[block::notes] = {
          tr("A series plays one maze a level, and has its own top ten. It holds copies of its mazes.")};
    if (!is_new_ && entry_.is_stored())
      page[block::notes] = {tr("A change begins a new top ten. The old one stays among the high scores.")};
  }

  void refresh() override {
    if (entry_.is_stored() && !file_exists(entry_.file)) {
      close();
      return;
    }
    read_again();
  }

  /// At the end, unless a place is given.
  void add(const MazePtr& maze, std::size_t place = max_series_length) {
    Series longer = series_;
    longer.mazes.insert(longer.mazes.begin() + static_cast<std::ptrdiff_t>(std::min(place, longer.mazes.size())), maze);
    save(longer, bytes_);
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    if (can_be_changed()) items.push_back(action(tr("Add mazes"), "plus", [this] { pick_mazes(); }));
    if (is_new_ && entry_.is_stored())
      items.push_back(action(tr("Play it or name it"), "play", [this] { replace(route::Details{entry_}); }));
    if (Library::TakenOut& taken_out = store().library.taken_out_of(entry_); !taken_out.empty()) {
      const auto put_back = [this, &taken_out] {
        add(taken_out.back().second, taken_out.back().first);
        taken_out.pop_back();
      };
      items.push_back({.row = {.label = tr("Put back {0}", taken_out.back().second->plan().name),
                               .value = taken_out.size() > 1 ? tr("then {0} more", taken_out.size() - 1) : "",
                               .icon = "undo"},
                       .choose = put_back});
    }
    for (std::size_t place = 0; place < series_.mazes.size(); ++place) {
      const MazePlan& plan = series_.mazes[place]->plan();
      const auto choose = [this, place, &plan] {
        can_be_changed() ? offer_changes(place) : open(route::Details{entry_for(plan)});
      };
      items.push_back(
          {.row = {plan.name, tr("level {0}", place + 1), concat(plan.width(), 'x', plan.height()), pictures_[place]},
           .choose = choose});
    }
    return items;
  }

 private:
  bool can_be_changed() const { return is_new_ || entry_.is_stored(); }

  /// Lists the library's mazes, and adds each that is chosen to the end of the series.
  void pick_mazes() {
    std::vector<Entry> mazes = store().library.on(Shelf::mazes);
    for (const MazePtr& maze : the_tour().mazes) mazes.emplace_back(entry_for(maze->plan())).tag = the_tour().name;
    const auto list = [this, mazes = std::move(mazes)] {
      std::vector<Item> items{{.row = {.label = tr("Done"),
                                       .value = tr_n("{0} maze", "{0} mazes", std::ssize(series_.mazes)),
                                       .icon = "tick"},
                               .choose = [this] { close(); }}};
      for (const Entry& entry : mazes) {
        const auto add_it = [this, &entry] {
          add(playable(maze_of(entry), entry.name));
          notify(tr("{0} is level {1}", entry.name, series_.mazes.size()));
        };
        items.push_back({.row = {entry.name, entry.tag, entry.detail, entry.picture}, .choose = add_it});
      }
      return items;
    };
    open(route::Menu{tr("ADD MAZES"), list});
  }

  void read_again() {
    const std::string bytes = entry_.read();
    if (bytes == bytes_) return;
    series_ = read_series(bytes, entry_.name);
    bytes_ = bytes;
    pictures_.clear();
    for (const MazePtr& maze : series_.mazes)
      pictures_.push_back(std::make_shared<Scene>(whole_maze_scene(still_scene(maze->plan()))));
  }

  /// Throws if the file no longer has the bytes that the change was made from.
  void save(const Series& changed, const std::string& made_from) {
    if (entry_.is_stored() && entry_.read() != made_from) {
      read_again();
      throw Error(tr("The series was changed elsewhere. Look at it, and try again"));
    }
    entry_ = store().library.save_series(entry_, changed);
    read_again();
  }

  void offer_changes(std::size_t place) {
    const MazePtr maze = series_.mazes[place];
    const auto move_to_place = [this, place](std::size_t other) {
      return [this, place, other, changed = series_, seen = bytes_]() mutable {
        std::swap(changed.mazes[place], changed.mazes[other]);
        save(changed, seen);
        select(selected() + (other > place ? 1 : -1));
      };
    };
    std::vector<Item> choices;
    if (place > 0) choices.push_back(action(tr("Move it earlier"), "left", move_to_place(place - 1)));
    if (place + 1 < series_.mazes.size())
      choices.push_back(action(tr("Move it later"), "right", move_to_place(place + 1)));
    choices.push_back(
        action(tr("Open it by itself"), "maze", [this, maze] { open(route::Details{entry_for(maze->plan())}); }));
    if (series_.mazes.size() > 1) {
      choices.push_back(
          action(tr("Take it out"), "bin", [this, place, maze, shorter = series_, seen = bytes_]() mutable {
            shorter.mazes.erase(shorter.mazes.begin() + static_cast<std::ptrdiff_t>(place));
            save(shorter, seen);
            Library::TakenOut& taken_out = store().library.taken_out_of(entry_);
            if (taken_out.empty()) select(selected() + 1);  // A row for putting it back appears above.
            taken_out.emplace_back(place, maze);
          }));
    }
    open(route::Dialog{maze->plan().name, std::move(choices), *pictures_[place]});
  }

  Entry entry_;
  Series series_{tr("My series")};
  std::string bytes_;  ///< That `series_` was read from.
  std::vector<std::shared_ptr<const Scene>> pictures_;
  bool is_new_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::SeriesMazes& route) {
  return std::make_unique<SeriesScreen>(context, route.entry);
}

}  // namespace wakka
