#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

class SettingsScreen : public MenuScreen {
 public:
  explicit SettingsScreen(Shell& shell) : MenuScreen(shell, "SETTINGS") {}

 protected:
  std::vector<Item> items() override;
};

/// Rebinds keys and pad buttons.
class KeysScreen : public MenuScreen {
 public:
  explicit KeysScreen(Shell& shell) : MenuScreen(shell, "KEYS") {}

  void compose(Page& page) override;
  bool take_key(const Key& key) override;
  bool press(const Press& press) override;

 protected:
  std::vector<Item> items() override;

 private:
  std::optional<Action> listening_for_;
};

}  // namespace wakka
