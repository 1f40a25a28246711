#include <map>

#include "app/learn/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "play/lesson/lesson.hpp"

namespace wakka {
namespace {

/// The lessons of each game, with the stars that the player has.
class LearnScreen : public MenuScreen {
 public:
  LearnScreen(Context& context, std::string_view game)
      : MenuScreen(context, tr("LEARN")), stars_(context.store.progress.stars()) {
    if (!game.empty())
      game_ = static_cast<std::size_t>(std::ranges::find(all_games(), &game_named(game)) - all_games().begin());
    select_the_first_to_do();
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    for (const GameInfo* game : all_games()) {
      page[block::tabs].push_back({.command = Command::pick,
                                   .label = tr(game->title),
                                   .number = static_cast<int>(page[block::tabs].size()),
                                   .on = page[block::tabs].size() == game_});
    }
    int won = 0;
    for (const Row& row : page[block::rows].all) won += *row.stars;
    page[block::facts] = {{tr("Stars"), tr("{0} of {1}", won, most_stars * std::ssize(page[block::rows].all))}};
  }

  bool press(const Press& press) override {
    if (press.is(Command::left) || press.is(Command::right)) {
      game_ = stepped(game_, press.is(Command::left) ? -1 : 1, all_games().size());
    } else if (press.is(Command::pick) && press.number < std::ssize(all_games())) {
      game_ = static_cast<std::size_t>(press.number);
    } else {
      return MenuScreen::press(press);
    }
    sound(MenuSound::move);
    select_the_first_to_do();
    return true;
  }

  void refresh() override {
    const std::size_t begun = stars_.size();
    stars_ = store().progress.stars();
    if (stars_.size() != begun) select_the_first_to_do();
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const Lesson* lesson : lessons()) {
      const auto won = stars_.find(lesson->name);
      items.push_back({.row = {.label = concat(items.size() + 1, ". ", tr(lesson->title)),
                               .detail = tr(lesson->summary),
                               .stars = won == stars_.end() ? 0 : won->second},
                       .choose = [this, lesson] { open(route::Lesson{lesson}); }});
    }
    return items;
  }

 private:
  std::vector<const Lesson*> lessons() const {
    std::vector<const Lesson*> found;
    for (const Lesson& lesson : all_lessons()) {
      if (lesson.setup.game == all_games()[game_]->name) found.push_back(&lesson);
    }
    return found;
  }

  void select_the_first_to_do() {
    const std::vector<const Lesson*> all = lessons();
    const auto first =
        std::ranges::find_if(all, [this](const Lesson* lesson) { return !stars_.contains(lesson->name); });
    select(first == all.end() ? 0 : static_cast<int>(first - all.begin()));
  }

  std::size_t game_ = 0;
  std::map<std::string, int> stars_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Lessons& route) {
  return std::make_unique<LearnScreen>(context, route.game);
}

}  // namespace wakka
