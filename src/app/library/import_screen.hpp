#pragma once

#include "app/screens/menu_screen.hpp"
#include "maze/grid/legend.hpp"

namespace wakka {

/// A grid from elsewhere as the maze that it would be, with a role to choose for each of its signs.
class ImportScreen : public MenuScreen {
 public:
  /// `read` must have its signs.
  ImportScreen(Shell& shell, const MazeFile& read, const Legend& legend);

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
  void require_playable() const;
  void keep();
  void edit();

  SignGrid grid_;
  MazePlan named_;  ///< Only its name counts.
  std::vector<SignRole> roles_;
  std::vector<std::size_t> order_;  ///< Of the signs in the list.
  std::string doubt_;               ///< About the proposal, until the player changes it.
  bool furnishes_ = false;
  bool lacks_starts_ = false;
  MazeFile maze_;
  Scene picture_;
};

}  // namespace wakka
