#include "app/board/part.hpp"

namespace wakka {
namespace {

/// For a game that is played to its end: its intermissions, restarting and leaving it, and the way to its summary.
class EndingPart : public Part {
 public:
  using Part::Part;

  void begin() override {
    level_ = game().status().level;
    round_ = round_of(game());
    over_for_ = {};
  }

  void compose(Page& page) override {
    Buttons& hints = page[block::hints] = {{Command::back, tr("pause"), "pause"}};
    page.scene()->board.high_score = referee().verdict().best_before;
    if (plan().is<mode::Pattern>() && referee().is_over(game()) && !game().status().over)
      page[block::prompt] = tr("The pattern ends here");
    if (page.for_touch()) {
      if (run().in_opening() && people() != nullptr && !people()->is_waiting() && people()->junctions() == nullptr)
        page[block::prompt] = tr("Swipe to steer");
      if (asks_to_restart()) page[block::prompt] = tr("Tap to play again");
      if (has_finished()) hints = {{Command::back, tr("summary"), "cup"}};
      return;
    }
    if (people() != nullptr) hints.insert(hints.begin(), {Command::steer, tr("steer")});
    if (host().has_sound) hints.push_back({Command::mute, tr("mute")});
    if (game().info().momentum == Momentum::stands_still && !host().reports_releases &&
        !settings().waits_at_junctions())
      hints.push_back({Command::confirm, tr("stand")});
    if (has_finished()) hints = {{asks_to_restart() ? Command::back : Command::confirm, tr("summary")}};
  }

  /// The listing takes any key. Those that give a command come through `press`.
  bool take_key(const Key& key) override {
    if (!asks_to_restart() || key.repeat ||
        press_for(key, keymap_for(Keymap::Kind::play, game().info()), settings().keys))
      return false;
    restart();
    return true;
  }

  bool press(const Press& press) override {
    const bool goes_on = press.is(Command::confirm) || press.is(Command::pause);
    if (press.is(Command::leave)) {
      leave_game();
    } else if (asks_to_restart() && (goes_on || press.direction())) {
      const bool is_a_swipe = press.direction() && press.source.empty();
      if (!press.repeat && !is_a_swipe) restart();
    } else if (has_finished() && (goes_on || press.is(Command::back))) {
      sum_up();
    } else {
      return false;
    }
    return true;
  }

  /// A tap that was meant for the game must not pass over its end.
  bool point(Pointing how, const Target& /*target*/) override {
    if (how == Pointing::press && asks_to_restart() && over_for_ > time_on_show) restart();
    return has_finished();
  }

  bool lose_focus() override { return has_finished(); }

  void after_tick(Events /*events*/) override {
    const int level_before = std::exchange(level_, game().status().level);
    const bool is_the_same_round = std::exchange(round_, round_of(game())) == round_of(game());
    const auto intermission_after = game().info().intermission_after;
    if (intermission_after != nullptr && level_ != level_before && is_the_same_round)
      run().play_show(intermission_after(level_before));
  }

  void after_advance(Micros elapsed) override {
    if (has_finished()) over_for_ += elapsed;
    if (over_for_ > time_on_show && !asks_to_restart()) sum_up();
  }

  void offer(std::vector<Item>& items) override {
    items.push_back(action(tr("Restart"), "undo", [this] { restart(); }));
    if (!restarted_.empty()) items.push_back(action(tr("Undo the restart"), "redo", [this] { undo_restart(); }));
  }

 private:
  static constexpr std::chrono::milliseconds time_on_show{1800};

  /// Whether it is over, and its last tick has had its time.
  bool has_finished() const { return referee().is_over(game()) && (run().is_at_rest() || !game().status().over); }
  bool asks_to_restart() const {
    return has_finished() && game().carried_seed() && people() != nullptr && game().contest() == nullptr;
  }
  bool can_be_continued() const {
    return is_in_earnest(*plan().kind()) && game().tick() > 0 && !referee().is_over(game());
  }

  void restart() {
    Plan next = plan().again(host().today());
    if (auto* ranked = next.as<mode::Ranked>(); ranked != nullptr && game().status().over)
      ranked->first_seed = game().carried_seed();
    referee().keep(run(), Referee::Stage::given_up);
    if (can_be_continued()) {
      restarted_ = referee().verdict().replay;
      notify(tr("The pause menu can undo this restart"));
    }
    board().begin({next, next.start(settings().games)});
  }

  void undo_restart() {
    const Opening earlier = continue_game(store(), std::exchange(restarted_, {}));
    referee().keep(run(), Referee::Stage::given_up);
    board().begin(earlier);
  }

  void leave_game() {
    if (referee().is_over(game())) {
      sum_up();
      return;
    }
    close();
    if (can_be_continued() && !referee().is_taken())
      context().notify_when_saved(tr("The game is saved. You can continue it later"), referee().verdict().replay);
  }

  void sum_up() {
    referee().keep(run(), Referee::Stage::over);
    Ending ending{plan(), run().timeline(), run().scene(), referee().verdict()};
    ending.scene.board.high_score = ending.verdict.best_before;
    ending.scene.banner = Banner::none;
    replace(plan().is<mode::Contest>() ? Route(route::ContestResult{ending}) : route::Summary{ending});
  }

  int level_ = 0;
  int round_ = 0;
  Micros over_for_{};
  Path restarted_;  ///< The game before this one, if that was given up for it.
};

}  // namespace

PartPtr ending_part(Context& context, BoardControl& board) { return std::make_unique<EndingPart>(context, board); }

}  // namespace wakka
