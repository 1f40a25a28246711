#pragma once

#include <map>

#include "app/learn/lesson.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The lessons of each game, with the stars that the player has.
class LearnScreen : public MenuScreen {
 public:
  explicit LearnScreen(Shell& shell, std::string_view game = "");

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  std::vector<const Lesson*> lessons() const;
  void select_the_first_to_do();

  std::size_t game_ = 0;
  std::map<std::string, int> stars_;
};

/// The list, and on top of it the lesson if one is given.
void open_lessons(Shell& shell, const Lesson* lesson);

}  // namespace wakka
