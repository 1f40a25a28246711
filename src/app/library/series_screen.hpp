#pragma once

#include "app/screens/menu_screen.hpp"
#include "maze/files/series.hpp"

namespace wakka {

/// The mazes of a series. One of the player's own can be changed here, and each change is saved at once.
class SeriesScreen : public MenuScreen {
 public:
  SeriesScreen(Shell& shell, Entry entry) : MenuScreen(shell, ""), entry_(std::move(entry)) {}
  /// A new one, which is stored when it has its first maze.
  explicit SeriesScreen(Shell& shell) : SeriesScreen(shell, {.shelf = Shelf::series}) { is_new_ = true; }

  void compose(Page& page) override;
  void refresh() override;

  /// At the end, unless a place is given.
  void add(const MazePtr& maze, std::size_t place = max_series_length);
  const Series& series() const { return series_; }

 protected:
  std::vector<Item> items() override;

 private:
  bool can_be_changed() const { return is_new_ || entry_.is_stored(); }
  void read_again();
  /// Throws if the file no longer has the bytes that the change was made from.
  void save(const Series& changed, const std::string& made_from);
  void offer_changes(std::size_t place);

  Entry entry_;
  Series series_{"My series"};
  std::string bytes_;  ///< That `series_` was read from.
  std::vector<std::shared_ptr<const Scene>> pictures_;
  bool is_new_ = false;
};

/// Lists the library's mazes, and adds each that is chosen to the end of a series.
class MazePicker : public MenuScreen {
 public:
  MazePicker(Shell& shell, SeriesScreen& series) : MenuScreen(shell, "ADD MAZES"), series_(series) {}

  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  SeriesScreen& series_;
  std::vector<Entry> entries_;
};

}  // namespace wakka
