#pragma once

#include "app/screen/menu_screen.hpp"

namespace wakka {

/// A game for several players as it is being chosen, on one device or in a room, and the rows that choose it.
class MatchChoices {
 public:
  /// Unless it `is_versus`, each player has a board of their own.
  MatchChoices(Plan plan, bool is_versus);

  bool is_versus() const { return is_versus_; }
  const GameInfo& info() const { return game_named(plan_.setup.game); }
  /// For one player.
  const Plan& solo() const { return plan_; }
  /// The most who can play versus.
  int versus_places() const { return std::max(ghosts_ + 1, 2); }
  /// With bots in the places that those people leave.
  Versus versus_for(int people) const;
  bool has_grey_ghosts(int people) const { return versus_for(people).players <= ghosts_; }

  void change_setup(const std::function<void(Setup&)>& change);

  /// `other` names the mode that is not versus.
  Item mode_item(std::string other);
  Item game_item();
  /// Null if there is no room for a bot.
  std::optional<Item> bots_item(int people, int places);
  Item strength_item();
  Item target_item();
  Item house_item();
  Item ghost_bot_item();
  /// The level, or the option that its game asks for in place of that.
  Item level_item(const Context& context);

  int players = 2;  ///< Bots make up this number.

 private:
  int usual_level() const { return is_versus_ ? info().versus.level : 1; }
  void change(bool is_versus, const GameInfo& game);

  Plan plan_;
  std::optional<Setup> custom_rules_;
  bool is_versus_;
  int target_ = 0;
  int ghosts_ = 0;
};

inline std::string rules_of_versus() {
  return tr("One runs and scores, and the others hunt. Catch the runner, and you run next.");
}

}  // namespace wakka
