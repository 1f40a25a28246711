#pragma once

#include <functional>
#include <vector>

#include "app/shell.hpp"

namespace wakka {

struct Item {
  Row row;
  std::function<void()> choose;
  std::function<void(int)> adjust;  ///< Gets -1 for left and 1 for right.
  std::string note;
};

/// A list to choose from, by keys, pad or pointer. The items are asked for afresh, so they are always current.
class MenuScreen : public Screen {
 public:
  /// `behind` is shown dimmed under the menu.
  MenuScreen(Shell& shell, std::string title, std::optional<Scene> behind = {})
      : Screen(shell), title_(std::move(title)), behind_(std::move(behind)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;

 protected:
  virtual std::vector<Item> items() = 0;
  int selected() const { return selected_; }
  void select(int row) { selected_ = row; }

 private:
  void activate(int step, bool choosing);

  std::string title_;
  std::optional<Scene> behind_;
  int selected_ = 0;
};

/// A menu whose items never change. Choosing one closes it first.
class Dialog : public MenuScreen {
 public:
  Dialog(Shell& shell, std::string title, std::vector<Item> choices, std::optional<Scene> behind = {},
         std::vector<std::string> notes = {})
      : MenuScreen(shell, std::move(title), std::move(behind)),
        choices_(std::move(choices)),
        notes_(std::move(notes)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;

 protected:
  std::vector<Item> items() override;

 private:
  std::vector<Item> choices_;
  std::vector<std::string> notes_;
};

/// An item that steps through an option's values.
Item option_item(const Option& option, int value, std::function<void(int)> set);

/// "turn_buffering" as "Turn buffering".
std::string as_label(std::string_view key);

}  // namespace wakka
