#pragma once

#include "app/screens/summary_screen.hpp"

namespace wakka {

/// Who has won a game between several players.
class ResultScreen : public MenuScreen {
 public:
  /// The scores are those of two who took turns, if they made the top ten.
  ResultScreen(Shell& shell, SummaryScreen::Ending ending, std::array<std::optional<Score>, 2> scores);

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  const Contest& contest() const { return *ending_.timeline.game().contest(); }
  std::string name_of_player(std::size_t player) const { return player_name(ending_.launch.setup, player); }
  void rematch();

  SummaryScreen::Ending ending_;
  std::array<std::optional<Score>, 2> scores_;
  std::array<int, 2> places_{};  ///< In the top ten, from 1.
};

}  // namespace wakka
