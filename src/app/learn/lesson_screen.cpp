#include "app/learn/screens.hpp"
#include "app/marks/exercise_marks.hpp"
#include "app/marks/overlays.hpp"
#include "app/screen/menu_screen.hpp"
#include "play/lesson/lesson.hpp"

namespace wakka {
namespace {

/// The words that a lesson begins with.
class LessonScreen : public MenuScreen {
 public:
  /// The lesson must be one of `all_lessons`.
  LessonScreen(Context& context, const Lesson& lesson)
      : MenuScreen(context, upper_case(tr(lesson.title))),
        lesson_(lesson),
        exercise_(std::make_shared<Exercise>(lesson.prepare())) {
    Timeline timeline(exercise_->first, exercise_->demonstration);
    timeline.seek(exercise_->start);
    Page page;
    page.show({});
    timeline.game().present(*page.scene(), timeline.game().duration());
    page.scene()->board.high_score_lags = true;
    Overlays(exercise_->layers, exercise_->ghost).draw(timeline.game(), page);
    mark_flags(*page.scene(), exercise_->goal, Attempt(*exercise_, timeline.game()));
    picture_ = *page.scene();
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page.show(picture_);
    page.scene()->time = page.time;
    for (const std::string& paragraph : lesson_.text) page[block::prose].push_back(tr(paragraph));
    if (stars_ > 0) page[block::stars] = {stars_};
  }

  void refresh() override { stars_ = store().progress.stars()[lesson_.name]; }

 protected:
  std::vector<Item> items() override {
    return {primary(action(tr("Watch, then try"), "eye", [this] { start(true); })),
            action(tr("Try it now"), "stick", [this] { start(false); })};
  }

 private:
  void start(bool demonstrates) {
    const auto open_next = [this] {
      if (&lesson_ != &all_lessons().back()) {
        replace(route::Lesson{std::next(&lesson_)});
      } else {
        close();
      }
    };
    open(route::Board{.plan = {.setup = lesson_.setup, .mode = mode::Lesson{exercise_, demonstrates, lesson_.name}},
                      .open_next = open_next});
  }

  const Lesson& lesson_;
  std::shared_ptr<const Exercise> exercise_;
  Scene picture_;
  int stars_ = 0;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Lesson& route) {
  return std::make_unique<LessonScreen>(context, *route.lesson);
}

}  // namespace wakka
