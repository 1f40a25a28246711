#pragma once

#include <functional>
#include <vector>

#include "app/shell.hpp"

namespace wakka {

struct Item {
  Row row;
  std::function<void()> choose;
  std::function<void(int)> adjust;  ///< Gets -1 for left and 1 for right.
  std::function<void()> more;
  bool stays_open = false;  ///< For a `Dialog`.
};

/// A list to choose from, by keys, pad or pointer. The items are asked for afresh, so they are always current.
class MenuScreen : public Screen {
 public:
  MenuScreen(Shell& shell, std::string title) : Screen(shell), title_(std::move(title)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;

 protected:
  virtual std::vector<Item> items() = 0;
  int selected() const { return selected_; }
  void select(int row) { selected_ = row; }
  /// The same with a sound.
  void move_to(int row);

 private:
  bool activate(const Item& item, const Press& press);

  std::string title_;
  int selected_ = 0;
};

/// A menu on a card, whose items never change. Choosing one closes it first.
class Dialog : public MenuScreen {
 public:
  struct Words {
    std::vector<Fact> facts;
    std::vector<std::string> notes;
    std::string headline;
  };

  /// `behind` is shown dimmed.
  Dialog(Shell& shell, std::string title, std::vector<Item> choices, std::optional<Scene> behind, Words words = {},
         int selected = 0)
      : MenuScreen(shell, std::move(title)),
        choices_(std::move(choices)),
        behind_(std::move(behind)),
        words_(std::move(words)) {
    select(selected);
  }

  void compose(Page& page) override;
  bool press(const Press& press) override;

 protected:
  std::vector<Item> items() override;

 private:
  std::vector<Item> choices_;
  std::optional<Scene> behind_;
  Words words_;
};

/// An item that steps through an option's values.
Item option_item(const Option& option, int value, std::function<void(int)> set);
/// A value as a menu shows it: "on" and "off" for a switch.
std::string option_text(const Option& option, int value);

/// "turn_buffering" as "Turn buffering".
std::string as_label(std::string_view key);

}  // namespace wakka
