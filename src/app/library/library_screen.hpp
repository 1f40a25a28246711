#pragma once

#include "app/screens/menu_screen.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {

/// The library, one shelf at a time.
class LibraryScreen : public MenuScreen {
 public:
  LibraryScreen(Shell& shell, Shelf shelf) : MenuScreen(shell, "LIBRARY"), shelf_(shelf) {}

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::library}; }
  bool press(const Press& press) override;
  void advance(Micros elapsed) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  /// A replay with no label, whose score is being worked out a little in each frame.
  struct Unscored {
    Replay replay;
    Game game;
  };

  std::vector<Item> first_items();
  void turn_to(int shelf);
  void undo();

  Shelf shelf_;
  std::vector<Entry> entries_;
  std::size_t scored_ = 0;  ///< The entries before this one have been seen to.
  std::optional<Unscored> unscored_;
};

}  // namespace wakka
