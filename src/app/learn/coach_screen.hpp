#pragma once

#include "agents/coach/review.hpp"
#include "app/learn/exercise.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The review of a game: its deaths, each of which can be tried again, and what else was lost.
class CoachScreen : public MenuScreen {
 public:
  /// It begins on the death that is nearest to `tick`.
  CoachScreen(Shell& shell, const Timeline& timeline, std::int64_t tick = 0);

  void compose(Page& page) override;
  void advance(Micros elapsed) override;

 protected:
  std::vector<Item> items() override;

 private:
  void select_nearest_death();
  std::size_t selected_death() const { return first_listed_ + static_cast<std::size_t>(selected()); }
  std::size_t end_of_list() const;
  Exercise exercise_for(std::size_t number);
  void open_death(std::size_t number);

  Review review_;
  std::int64_t tick_;
  bool is_listed_ = false;
  std::size_t first_listed_ = 0;
  std::optional<std::size_t> to_open_;  ///< As soon as it is judged.
  std::optional<std::size_t> pictured_;
  Scene picture_;
};

}  // namespace wakka
