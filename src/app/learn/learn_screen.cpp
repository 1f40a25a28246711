#include "app/learn/learn_screen.hpp"

#include "app/learn/lesson_screen.hpp"

namespace wakka {

LearnScreen::LearnScreen(Shell& shell, std::string_view game)
    : MenuScreen(shell, "LEARN"), stars_(shell.progress().stars()) {
  if (!game.empty())
    game_ = static_cast<std::size_t>(std::ranges::find(all_games(), &game_named(game)) - all_games().begin());
  select_the_first_to_do();
}

std::vector<const Lesson*> LearnScreen::lessons() const {
  std::vector<const Lesson*> found;
  for (const Lesson& lesson : all_lessons()) {
    if (lesson.setup.game == all_games()[game_]->name) found.push_back(&lesson);
  }
  return found;
}

void LearnScreen::select_the_first_to_do() {
  const std::vector<const Lesson*> all = lessons();
  const auto first = std::ranges::find_if(all, [this](const Lesson* lesson) { return !stars_.contains(lesson->name); });
  select(first == all.end() ? 0 : static_cast<int>(first - all.begin()));
}

void LearnScreen::refresh() {
  const std::size_t begun = stars_.size();
  stars_ = shell().progress().stars();
  if (stars_.size() != begun) select_the_first_to_do();
}

std::vector<Item> LearnScreen::items() {
  std::vector<Item> items;
  for (const Lesson* lesson : lessons()) {
    const auto won = stars_.find(lesson->name);
    items.push_back({.row = {.label = concat(items.size() + 1, ". ", lesson->title),
                             .detail = lesson->summary,
                             .stars = won == stars_.end() ? 0 : won->second},
                     .choose = [this, lesson] { shell().open<LessonScreen>(*lesson); }});
  }
  return items;
}

void LearnScreen::compose(Page& page) {
  MenuScreen::compose(page);
  for (const GameInfo* game : all_games()) {
    page.tabs.push_back({.command = Command::pick,
                         .label = std::string(game->title),
                         .number = static_cast<int>(page.tabs.size()),
                         .on = page.tabs.size() == game_});
  }
  int won = 0;
  for (const Row& row : page.rows) won += *row.stars;
  page.facts = {{"Stars", concat(won, " of ", most_stars * std::ssize(page.rows))}};
}

bool LearnScreen::press(const Press& press) {
  const int games = static_cast<int>(all_games().size());
  if (press.is(Command::left) || press.is(Command::right)) {
    game_ = static_cast<std::size_t>(wrap(static_cast<int>(game_) + (press.is(Command::left) ? -1 : 1), games));
  } else if (press.is(Command::pick) && press.number < games) {
    game_ = static_cast<std::size_t>(press.number);
  } else {
    return MenuScreen::press(press);
  }
  shell().sound(MenuSound::move);
  select_the_first_to_do();
  return true;
}

void open_lessons(Shell& shell, const Lesson* lesson) {
  shell.open<LearnScreen>(lesson == nullptr ? "" : lesson->setup.game);
  if (lesson != nullptr) shell.open<LessonScreen>(*lesson);
}

}  // namespace wakka
