#include "app/learn/lesson_screen.hpp"

#include "app/learn/exercise_marks.hpp"
#include "app/learn/exercise_screen.hpp"

namespace wakka {

LessonScreen::LessonScreen(Shell& shell, const Lesson& lesson)
    : MenuScreen(shell, upper_case(lesson.title)), lesson_(lesson), exercise_(lesson.prepare()) {
  Timeline timeline(exercise_.first, exercise_.demonstration);
  timeline.seek(exercise_.start);
  Page page{.scene = Scene{}};
  timeline.game().present(*page.scene, timeline.game().duration());
  page.scene->board.high_score_lags = true;
  Overlays(exercise_.layers, exercise_.ghost).draw(timeline.game(), page);
  mark_flags(*page.scene, exercise_.goal, Attempt(exercise_, timeline.game()));
  picture_ = *page.scene;
}

void LessonScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene = picture_;
  page.scene->time = page.time;
  page.prose = lesson_.text;
  if (stars_ > 0) page.stars = stars_;
}

std::vector<Item> LessonScreen::items() {
  return {{.row = {.label = "Watch, then try", .icon = "eye"}, .choose = [this] { start(true); }},
          {.row = {.label = "Try it now", .icon = "stick"}, .choose = [this] { start(false); }}};
}

void LessonScreen::start(bool demonstrates) {
  const auto keep_stars = [this](int stars) { shell().progress().add_stars(lesson_.name, stars); };
  const auto open_next = [this] {
    if (&lesson_ != &all_lessons().back()) {
      shell().replace<LessonScreen>(*std::next(&lesson_));
    } else {
      shell().close();
    }
  };
  shell().open<ExerciseScreen>(exercise_, demonstrates, ExerciseScreen::Sequel{keep_stars, open_next});
}

}  // namespace wakka
