#include "app/learn/screens.hpp"
#include "app/marks/exercise_marks.hpp"
#include "app/marks/loss_marks.hpp"
#include "app/screen/menu_screen.hpp"
#include "play/lesson/mistakes.hpp"

namespace wakka {
namespace {

constexpr std::size_t most_deaths_listed = 50;
constexpr int review_ticks_in_a_frame = 30'000;

/// The review of a game: its deaths, each of which can be tried again, and what else was lost.
class CoachScreen : public MenuScreen {
 public:
  /// It begins on the death that is nearest to `tick`.
  CoachScreen(Context& context, const Timeline& timeline, std::int64_t tick)
      : MenuScreen(context, tr("COACH")), review_(timeline.game().setup(), timeline.inputs()), tick_(tick) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (!is_listed_) {
      page[block::notes] = {tr("Going through the game.")};
      return;
    }
    if (pictured_) page.show(picture_);
    for (const auto& [label, value] : review_.losses()) page[block::facts].push_back({label, value});
    const std::size_t deaths = review_.deaths().size();
    page[block::notes] = {deaths == 0 ? tr("No ghost has caught you.")
                                      : tr("Choose a death to see it, and to try again.")};
    if (deaths > most_deaths_listed)
      page[block::notes].push_back(tr("These are {0} of {1}.", most_deaths_listed, deaths));
  }

  void advance(Micros /*elapsed*/) override {
    review_.work(review_ticks_in_a_frame, to_open_.value_or(selected_death()));
    if (review_.is_read() && !std::exchange(is_listed_, true)) select_nearest_death();
    if (!is_listed_ || review_.deaths().empty()) return;
    if (pictured_ != selected_death() && selected_death() < end_of_list()) {
      pictured_ = selected_death();
      const Death& death = review_.deaths()[*pictured_];
      review_.game_at(death.tick + 1).present(picture_);
      picture_.board.high_score = store().scores.best(score_table_for(review_.game().setup())).points;
      picture_.board.high_score_lags = true;
      mark_catcher(picture_, death.ghost);
    }
    if (to_open_ && review_.deaths()[*to_open_].is_judged) open_death(*std::exchange(to_open_, std::nullopt));
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (std::size_t number = first_listed_; number < end_of_list(); ++number) {
      const Death& death = review_.deaths()[number];
      items.push_back({.row = {tr("Death {0}", number + 1),
                               tr("level {0}, {1}", death.level, clock_time(death.time / std::chrono::seconds(1))),
                               sentences({death.reason, review_.verdict_on(death)})},
                       .choose = [this, number] { to_open_ = number; }});
    }
    if (is_listed_ && review_.frames_lost() > 0)
      items.push_back(action(tr("Show the corners"), "maze", [this] { open_the_corners(); }));
    return items;
  }

 private:
  /// Of the maze in which most was lost.
  void open_the_corners() {
    Summariser summariser(review_.game_at(0));
    summariser.follow(review_.inputs());
    const GameSummary::Losses worst = std::ranges::max(summariser.summary().mazes, {}, &GameSummary::Losses::frames);
    MazeLosses losses;
    losses.add(worst);
    Page corners;
    show_corners(corners, empty_maze(review_.game().setup(), worst.level), losses);
    open(route::Menu{tr("CORNERS"), [] { return std::vector<Item>(); }, [corners](Page& page) { page.add(corners); }});
  }

  void select_nearest_death() {
    const std::vector<Death>& deaths = review_.deaths();
    if (deaths.empty()) return;
    const auto distance = [this](const Death& death) { return std::abs(death.tick - tick_); };
    const auto nearest = static_cast<std::size_t>(std::ranges::min_element(deaths, {}, distance) - deaths.begin());
    first_listed_ = std::min(nearest - std::min(nearest, most_deaths_listed / 2),
                             deaths.size() - std::min(deaths.size(), most_deaths_listed));
    select(static_cast<int>(nearest - first_listed_));
  }

  std::size_t selected_death() const { return first_listed_ + static_cast<std::size_t>(selected()); }

  std::size_t end_of_list() const {
    return is_listed_ ? std::min(review_.deaths().size(), first_listed_ + most_deaths_listed) : 0;
  }

  void open_death(std::size_t number) {
    const auto exercise = std::make_shared<const Exercise>(death_exercise(review_, number));
    route::Board board{{.setup = exercise->first.setup(), .mode = mode::Lesson{exercise, true}}};
    if (number + 1 < end_of_list()) board.open_next = [this, number] { to_open_ = number + 1; };
    select(static_cast<int>(number - first_listed_));
    open(board);
  }

  Review review_;
  std::int64_t tick_;
  bool is_listed_ = false;
  std::size_t first_listed_ = 0;
  std::optional<std::size_t> to_open_;  ///< As soon as it is judged.
  std::optional<std::size_t> pictured_;
  Scene picture_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Coach& route) {
  return std::make_unique<CoachScreen>(context, route.timeline, route.tick);
}

}  // namespace wakka
