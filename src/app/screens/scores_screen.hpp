#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The top tens. Choosing a score plays its replay.
class ScoresScreen : public MenuScreen {
 public:
  /// Opens on `table`, at the score with this id if there is one.
  ScoresScreen(Shell& shell, const std::string& table, const std::string& id = "");

  void compose(Page& page) override;

  void refresh() override { turn_to(table_); }

 protected:
  std::vector<Item> items() override;

 private:
  void turn_to(std::size_t table);

  std::vector<std::string> tables_;
  std::size_t table_ = 0;
  std::vector<Score> scores_;
};

/// Asks who made a score that is already entered, and remembers the answer for the next one.
/// Those of a player who is named are not remembered, since they may be a guest's.
void ask_for_initials(Shell& shell, Score score, const std::string& whose = "");

}  // namespace wakka
