#pragma once

#include "app/screens/menu_screen.hpp"
#include "maze/maze.hpp"

namespace wakka {

/// A grid from elsewhere as the maze that it would be, with a role to choose for each of its signs.
class ImportScreen : public MenuScreen {
 public:
  using Play = std::function<void(const MazePtr&)>;

  /// `read` must have its signs. With `play`, the player came to play it.
  ImportScreen(Shell& shell, const MazeFile& read, bool furnishes = false, Play play = {});

  void compose(Page& page) override;
  void point(Pointing how, const Target& target) override;

 protected:
  std::vector<Item> items() override;

 private:
  std::vector<Item> first_items();
  void rebuild();
  void set_role(std::size_t sign, SignRole role);
  void ask_for_role(std::size_t sign);
  Scene picture_with(std::size_t sign) const;
  void keep();
  void edit();

  SignGrid grid_;
  MazePlan named_;  ///< Only its name counts.
  std::vector<SignRole> roles_;
  std::vector<std::size_t> order_;  ///< Of the signs in the list.
  Play play_;
  bool is_a_guess_;  ///< Until the player changes a role.
  bool furnishes_;
  bool lacks_starts_ = false;
  MazeFile maze_;
  Scene picture_;
};

}  // namespace wakka
