#include "app/record/reading_screen.hpp"
#include "app/record/screens.hpp"
#include "play/stats/drills.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

/// One round of drills, and what came of each.
class TrainScreen : public ReadingScreen {
 public:
  explicit TrainScreen(Context& context) : ReadingScreen(context, tr("TRAIN")) {}

  void resume() override {
    if (round_.empty()) read_the_games();
    select(0);
  }

  void compose(Page& page) override {
    ReadingScreen::compose(page);
    if (!is_read()) return;
    if (const auto next = std::ranges::find_if(round_, &Try::is_to_come); next != round_.end()) {
      page.show(next->picture);
      page[block::board].click = Board::Click::first_row;
    }
    const auto passed = std::ranges::count_if(round_, &Try::is_passed);
    if (is_over()) page[block::headline] = tr("{0} of {1}", passed, round_.size());
    for (const Try& each : round_) page[block::facts].push_back({each.title, each.state_in_words()});
    page[block::notes] = {note()};
    if (schedule_.learnt > 0) page[block::notes].push_back(tr("Learnt so far: {0}.", grouped(schedule_.learnt)));
  }

  /// Finding a way out can take a moment, so each frame prepares one drill at most.
  void advance(Micros elapsed) override {
    ReadingScreen::advance(elapsed);
    if (!is_read() || is_ready()) return;
    const Drill& drill = schedule_.due[looked_at_++];
    std::optional<Exercise> exercise = drill.prepare();
    if (!exercise) return;
    exercise->title = concat(round_.size() + 1, ". ", exercise->title);
    const Plan plan{.setup = exercise->first.setup(),
                    .mode = mode::Lesson{std::make_shared<const Exercise>(*exercise)}};
    Scene picture;
    plan.start({}).game().present(picture);
    round_.push_back({drill, exercise->title, plan, whole_maze_scene(std::move(picture))});
  }

 protected:
  void take_in_the_games() override {
    schedule_ = schedule_drills(past(), store().training, host().today());
    looked_at_ = 0;
  }

  std::vector<Item> items() override {
    if (!is_read() || !is_ready()) return {};
    const Item done = action(tr("Done"), "tick", [this] { close(); });
    if (round_.empty()) return {done};
    if (!is_over()) {
      const auto next = static_cast<std::size_t>(std::ranges::find_if(round_, &Try::is_to_come) - round_.begin());
      return {primary(action(next == 0 ? tr("Start") : tr("Go on"), "play", [this, next] { open_drill(next); }))};
    }
    if (std::ranges::all_of(round_, &Try::is_passed) && looked_at_ == schedule_.due.size()) return {primary(done)};
    const auto go_again = [this] {
      round_.clear();
      resume();
    };
    return {primary(action(tr("Another round"), "play", go_again)), done};
  }

 private:
  enum class Outcome : std::uint8_t { to_come, skipped, failed, passed };
  struct Try {
    Drill drill;
    std::string title;
    Plan plan;
    Scene picture;
    Outcome outcome = Outcome::to_come;

    bool is_to_come() const { return outcome == Outcome::to_come; }
    bool is_passed() const { return outcome == Outcome::passed; }
    std::string state_in_words() const {
      const DrillProgress& progress = drill.progress;
      if (is_to_come()) return progress.is_begun ? tr("tried before") : tr("new");
      if (!is_passed()) return outcome == Outcome::skipped ? tr("skipped") : tr("failed");
      if (progress.is_learnt()) return tr("learnt!");
      return tr_n("passed: back in {0} day", "passed: back in {0} days",
                  days_until_a_drill_returns[progress.passes - 1]);
    }
  };

  bool is_ready() const { return round_.size() == drills_in_a_round || looked_at_ == schedule_.due.size(); }
  bool is_over() const { return !round_.empty() && std::ranges::none_of(round_, &Try::is_to_come); }

  std::string note() const {
    if (!is_ready()) return tr("Choosing your drills.");
    if (!round_.empty())
      return tr(
          "Short tries at your own mistakes. Only the first try counts, and one that you pass on three days is "
          "learnt.");
    if (schedule_.waiting > 0)
      return tr_n("Nothing is due today. {0} drill comes back later.",
                  "Nothing is due today. {0} drills come back later.", schedule_.waiting);
    return tr("Nothing to train yet. Play a game or try the pattern book, and your mistakes become drills.");
  }

  void open_drill(std::size_t number) {
    route::Board board{round_[number].plan};
    board.grade = [this, number](bool is_passed) { grade(round_[number], is_passed); };
    board.open_next = [this, number] {
      if (round_[number].is_to_come()) round_[number].outcome = Outcome::skipped;
      if (number + 1 < round_.size()) open_drill(number + 1);
    };
    open(board);
  }

  void grade(Try& tried, bool is_passed) {
    const TrainingEvent event{is_passed ? TrainingEvent::Kind::pass : TrainingEvent::Kind::fail, host().today(),
                              tried.drill.subject};
    store().training.add(event);
    tried.outcome = is_passed ? Outcome::passed : Outcome::failed;
    tried.drill.progress.take(event);
    if (tried.drill.progress.is_learnt()) ++schedule_.learnt;
  }

  DrillSchedule schedule_;
  std::size_t looked_at_ = 0;  ///< Of those that are due.
  std::vector<Try> round_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Train& /*route*/) { return std::make_unique<TrainScreen>(context); }

}  // namespace wakka
