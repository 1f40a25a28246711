#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The top tens. Choosing a score plays its replay.
class ScoresScreen : public MenuScreen {
 public:
  /// Opens on `table`, at the score with this id if there is one.
  ScoresScreen(Shell& shell, const std::string& table, const std::string& id = "");

 protected:
  std::vector<Item> items() override;

 private:
  void turn_to(std::size_t table);

  std::vector<std::string> tables_;
  std::size_t table_ = 0;
  std::vector<Score> scores_;
};

/// Asks who made a score that is already saved.
class InitialsScreen : public Screen {
 public:
  InitialsScreen(Shell& shell, Score score, Scene behind)
      : Screen(shell), score_(std::move(score)), behind_(std::move(behind)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void leave() override { shell().scores().save(score_); }

 private:
  Score score_;
  Scene behind_;
  std::size_t cursor_ = 0;
};

}  // namespace wakka
