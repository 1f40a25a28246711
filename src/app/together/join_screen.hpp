#pragma once

#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// Where each person presses their own control to take a place, and the first of them chooses what to play.
class JoinScreen : public MenuScreen {
 public:
  /// It offers versus unless the launch is for taking turns.
  JoinScreen(Shell& shell, Launch launch, bool chooses_the_game = false);

  void compose(Page& page) override;
  Keymap keymap() const override { return {.kind = Keymap::Kind::join, .is_shared = true}; }
  bool press(const Press& press) override;
  void advance(Micros elapsed) override;
  void refresh() override;
  void leave() override { shell().seating() = Seating(); }

 protected:
  std::vector<Item> items() override;

 private:
  const GameInfo& info() const { return game_named(launch_.setup.game); }
  int usual_level() const { return is_versus_ ? info().versus.level : 1; }
  int places() const { return is_versus_ ? std::max(ghosts_ + 1, 2) : 2; }
  /// One person need not join, since then every control steers.
  int people() const { return std::clamp(static_cast<int>(shell().seating().size()), 1, places()); }
  /// What Start would start.
  Launch chosen() const;

  void join(Control control);
  /// The first person with keys or a pad does. The others' presses only light their cards.
  bool works_the_menu(Control control) const;
  void change(bool is_versus, const GameInfo& game);
  void add_versus_items(std::vector<Item>& items, const Versus& versus);
  Item ghost_bot_item();
  void show_the_places(Page& page) const;

  Launch launch_;  ///< For one player.
  bool chooses_the_game_;
  bool is_versus_;
  int players_ = 2;  ///< Bots make up this number.
  int target_ = 0;
  int ghosts_ = 0;
  std::optional<Path> unfinished_;
  std::string unfinished_scores_;
  std::array<Micros, max_players> lit_for_{};
};

}  // namespace wakka
