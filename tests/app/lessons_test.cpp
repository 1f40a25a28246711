#include <set>

#include "app/marks/exercise_marks.hpp"
#include "app/marks/overlays.hpp"
#include "core/assets.hpp"
#include "play/lesson/attempt.hpp"
#include "play/lesson/lesson.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/recording/timeline.hpp"
#include "support/slow_hand.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<std::string> lesson_names() {
  std::vector<std::string> names;
  for (const Lesson& lesson : all_lessons()) names.push_back(lesson.name);
  return names;
}

class EveryLesson : public testing::TestWithParam<std::string> {
 protected:
  const Game& game_at(std::int64_t tick) {
    timeline_.seek(tick);
    return timeline_.game();
  }

  Attempt attempt(const std::function<Input(const Game&)>& choose) {
    Game game = game_at(exercise.start);
    Attempt attempt(exercise, game);
    while (!attempt.has_ended()) {
      const Events events = game.step(choose(game));
      attempt.observe(game, events);
    }
    return attempt;
  }

  Attempt demonstration() {
    return attempt(
        [this](const Game& game) { return exercise.demonstration.at(static_cast<std::size_t>(game.tick())); });
  }

  const Lesson& lesson = lesson_named(GetParam());
  Exercise exercise = lesson.prepare();

 private:
  Timeline timeline_{exercise.first, exercise.demonstration};
};

TEST_P(EveryLesson, HasADemonstrationThatEarnsThreeStars) {
  EXPECT_EQ(demonstration().stars(), 3);
  EXPECT_EQ(demonstration().ending(), Attempt::Ending::finished);
}

TEST_P(EveryLesson, FailsThePlayerWhoDoesNothing) {
  EXPECT_EQ(attempt([](const Game& /*game*/) { return Input::none; }).stars(), 0);
}

TEST_P(EveryLesson, GivesAStarToReactionsOfAFifthOfASecond) {
  SlowHand hand(lesson.demonstration);
  EXPECT_GE(attempt([&](const Game& game) { return hand.choose(game); }).stars(), 1);
}

TEST_P(EveryLesson, PausesWithinItsDemonstrationAndPointsAtWhatIsThere) {
  ASSERT_GE(exercise.notes.size(), 2U);
  EXPECT_GE(exercise.notes.front().tick, 0);
  EXPECT_LE(exercise.notes.back().tick, exercise.start + demonstration().ticks());
  for (const Note& note : exercise.notes) {
    Page page;
    game_at(note.tick).present(page.show({}));
    Overlays(exercise.layers, exercise.ghost).draw(game_at(note.tick), page);
    mark_subject(*page.scene(), note);
    EXPECT_EQ(page.scene()->focus.has_value(), note.subject != Note::Subject::nothing) << note.words;
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryLesson, testing::ValuesIn(lesson_names()),
                         [](const auto& each) { return join(split(each.param, '-'), "_"); });

TEST(Lessons, AreAllListedUnderNamesOfTheirOwnAndShowEveryOverlay) {
  const std::vector<std::string> names = lesson_names();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  EXPECT_EQ(std::ranges::count_if(all_assets(), [](const Asset& file) { return file.path.starts_with("lessons/"); }),
            std::ssize(names));
  for (const std::string& name : names) EXPECT_EQ(name.find('_'), std::string::npos) << "progress could not be kept";
  for (const GameInfo* game : all_games()) {
    unsigned shown = 0;
    for (const Lesson& lesson : all_lessons()) shown |= lesson.setup.game == game->name ? lesson.layers.bits : 0;
    EXPECT_EQ(shown, (1U << game->layers.size()) - 1) << game->name;
  }
}

TEST(Lessons, ReadAsPeopleSaveThemAndNameTheLineOfAMistake) {
  const std::string path = "lessons/arcade/04-pinky.lesson";
  for (const std::string& text : as_people_save_it(asset(path)))
    EXPECT_EQ(parse_lesson(text, path).prepare().demonstration, lesson_named("Pinky").prepare().demonstration);
  const auto error = [&](std::string_view text) { return error_of([&] { parse_lesson(text, path).prepare(); }); };
  EXPECT_THAT(error("title: A\nghost: Sue"),
              HasSubstr("pinky.lesson:2: expected one of blinky, pinky, inky, clyde, not 'Sue'"));
  EXPECT_THAT(error("stars: 1 2 3"), HasSubstr(":1: a 'collect' or a 'race' line must come before"));
  EXPECT_THAT(error("title: A"), HasSubstr("needs a title, a goal and stars"));
  EXPECT_THAT(error("title: A\ngoal: B\nrace: 1 fruit\nstars: 9 8 7.5\nlead: U@1,4"),
              HasSubstr("no further than move 1"));
}

TEST(SlowHand, TurnsBackAFifthOfASecondTooLate) {
  Game game({});
  SlowHand hand(parse_pattern("R@10,26", "p"));
  int leftmost = 99;
  while (game.tick() < 80) {
    game.step(hand.choose(game));
    leftmost = std::min<int>(leftmost, game.cast().player().tile.x);
  }
  EXPECT_EQ(leftmost, 9);
  EXPECT_EQ(game.cast().player().heading, Direction::right);
}

}  // namespace
}  // namespace wakka
