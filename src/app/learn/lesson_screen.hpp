#pragma once

#include "app/learn/lesson.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The words that a lesson begins with.
class LessonScreen : public MenuScreen {
 public:
  /// The lesson must be one of `all_lessons`.
  LessonScreen(Shell& shell, const Lesson& lesson);

  void compose(Page& page) override;
  void refresh() override { stars_ = shell().progress().stars()[lesson_.name]; }

 protected:
  std::vector<Item> items() override;

 private:
  void start(bool demonstrates);

  const Lesson& lesson_;
  Exercise exercise_;
  Scene picture_;
  int stars_ = 0;
};

}  // namespace wakka
