#include "agents/coach/review.hpp"
#include "app/board/part.hpp"
#include "app/marks/exercise_marks.hpp"
#include "app/marks/overlays.hpp"

namespace wakka {
namespace {

/// An exercise on its board: the demonstration with its pauses, and then as many tries as the player likes.
class ExercisePart : public Part {
 public:
  ExercisePart(Context& context, BoardControl& board, const route::Board& route)
      : Part(context, board),
        open_next_(route.open_next),
        grade_(route.grade),
        overlays_(exercise().layers),
        shows_way_(exercise().guided) {}

  void begin() override {
    notes_read_ = 0;
    ended_for_ = {};
    overlays_ = Overlays(exercise().layers, exercise().ghost);
  }

  void before_advance(Micros /*elapsed*/) override {
    const std::vector<Note>& notes = exercise().notes;
    if (demonstrates())
      board().in_hand().seated.replay->last_tick =
          notes_read_ < notes.size() ? notes[notes_read_].tick : max_recorded_ticks;
  }

  void after_advance(Micros elapsed) override {
    overlays_.observe(game());
    if (!has_ended()) return;
    if (ended_for_ == Micros{} && !demonstrates()) judge();
    ended_for_ += elapsed;
    run().come_to_rest();
  }

  bool lose_focus() override {
    pause();
    return true;
  }

  bool press(const Press& press) override {
    // A key that is still down from the last try must not start this one.
    if (press.direction()) return demonstrates() || (press.repeat && people()->is_waiting());
    switch (press.command) {
      case Command::pause: run().is_held() ? run().hold(false) : pause(); break;
      case Command::confirm: go_on(); break;
      case Command::again: begin_again(false); break;
      case Command::demonstration: begin_again(true); break;
      case Command::whole_route: toggle_the_way(); break;
      case Command::next: open_next(); break;
      case Command::exit: close(); break;  // The exit key lies among the steering keys.
      default: return false;
    }
    return true;
  }

  bool point(Pointing how, const Target& target) override {
    constexpr std::chrono::milliseconds time_to_notice{400};
    if (!demonstrates() && !has_ended()) return false;
    if (how == Pointing::press && target.tile && (demonstrates() || (!has_won() && ended_for_ > time_to_notice)))
      go_on();
    return true;
  }

  void compose(Page& page) override {
    const LessonGoal& goal = exercise().goal;
    const bool is_caught = has_ended() && attempt()->ending() == Attempt::Ending::caught;
    const bool is_waiting = !demonstrates() && !has_ended() && people()->is_waiting();
    Scene& scene = *page.scene();
    if (is_caught) game().present(scene);  // As it was at that moment.
    scene.board.high_score_lags = true;
    if (attempt()) {
      // What a death's demonstration shows is not the way out.
      const bool is_on_its_way = !demonstrates() || !is_a_death();
      const std::string advice =
          shows_way_ && is_on_its_way && !has_ended() ? mark_way(scene, exercise().way, *attempt()) : "";
      if (!advice.empty())
        page[block::panel].push_back({.readout = {.label = advice, .ink = Ink::good}, .wraps = true});
      if (demonstrates()) scene.rivals.clear();
      if (attempt()->flags_reached() < goal.flags.size() && !scene.goal)
        scene.goal = goal.flags[attempt()->flags_reached()];
    }
    overlays_.draw(game(), page);
    if (attempt()) mark_flags(scene, goal, *attempt());
    if (attempt() && goal.quantity == Quantity::turns) page[block::panel].push_back({turns_readout(*attempt())});
    if (exercise().ghost && !is_caught) page[block::panel].push_back(ghost_in_words(game(), *exercise().ghost, false));
    if (const Note* shown = note()) mark_subject(scene, *shown);
    if (is_caught) mark_catcher(scene, game().catcher());
    page[block::status] = demonstrates() ? tr("{0}: watch", exercise().title) : tr("{0}: your try", exercise().title);
    page[block::speech] = speech();
    page[block::caption] = is_waiting
                               ? sentences({attempt()->ticks() > 0 ? tr("Paused.") : "", prompt_to_start(page.device)})
                               : progress();
    page[block::prompt].clear();  // It would hide the position.
    page[block::hints] = buttons();
    page[block::board].moving = !has_ended() && !is_waiting && !run().is_held() && note() == nullptr;
    if (!page[block::board].moving) scene.time = page.time;  // Or an energizer could stay dark.
    if (has_ended() && !demonstrates() && goal.has_stars()) page[block::stars] = {attempt()->stars()};
    if (has_won_every_star()) context().celebrate(page, ended_for_);
  }

 private:
  const Exercise& exercise() const { return *plan().as<mode::Lesson>()->exercise; }
  bool demonstrates() const { return plan().as<mode::Lesson>()->demonstrates; }
  const std::optional<Attempt>& attempt() const { return referee().attempt(); }
  bool has_ended() const { return referee().is_over(game()); }

  /// The note at which the demonstration stands, if any.
  const Note* note() const {
    const bool is_due =
        demonstrates() && notes_read_ < exercise().notes.size() && exercise().notes[notes_read_].tick <= game().tick();
    return is_due ? &exercise().notes[notes_read_] : nullptr;
  }

  bool is_a_death() const { return !exercise().goal.has_stars() && !exercise().goal.is_in_time; }
  bool has_won() const { return has_ended() && attempt()->has_succeeded(); }
  bool has_won_every_star() const { return has_ended() && !demonstrates() && attempt()->stars() == most_stars; }

  void judge() {
    if (has_won()) has_won_every_star() ? context().cheer() : sound(MenuSound::win);
    if (grade_) std::exchange(grade_, nullptr)(has_won() && !had_help_);
  }

  void pause() {
    hold_at(game().tick());
    if (!demonstrates()) wait_for_a_move();
  }

  void begin_again(bool with_demonstration) {
    Plan next = plan();
    next.as<mode::Lesson>()->demonstrates = with_demonstration;
    board().begin({next, next.start({})});
  }

  /// The way is drawn only in a try, so asking for it between two begins one.
  void toggle_the_way() {
    const bool begins_a_try = (has_ended() || (demonstrates() && is_a_death())) && !exercise().way.cells.empty();
    shows_way_ = begins_a_try || !shows_way_;
    had_help_ = !exercise().guided;
    if (begins_a_try) begin_again(false);
  }

  /// What the confirm key does.
  void go_on() {
    if (note() != nullptr) {
      ++notes_read_;
      run().hold(false);
    } else if (demonstrates() && !has_ended()) {
      run().hold(!run().is_held());
    } else if (!demonstrates() && has_won()) {
      open_next();
    } else if (has_ended()) {
      begin_again(false);
    } else {
      people()->steering().stop();
    }
  }

  void open_next() {
    close();
    if (open_next_) open_next_();
  }

  std::string speech() const {
    const LessonGoal& goal = exercise().goal;
    if (const Note* shown = note()) return shown->words;
    if (has_ended()) return result();
    if (demonstrates() && notes_read_ > 0) return exercise().notes[notes_read_ - 1].words;
    if (demonstrates() && is_a_death()) return tr("This is what happened.");
    return goal.has_stars() ? sentences({goal.words, goal.marks_text()}) : goal.words;
  }

  std::string result() const {
    using enum Attempt::Ending;
    const LessonGoal& goal = exercise().goal;
    if (demonstrates() && !exercise().conclusion.empty()) return exercise().conclusion;
    std::vector<std::string> parts;
    if (attempt()->ending() == caught) parts.push_back(sentences({tr("Caught."), reason_for_catch(game())}));
    if (is_a_death()) return has_won() ? tr("You got away!") : parts.front();
    if (attempt()->ending() == off_the_route) parts.push_back(tr("You left the route."));
    if (attempt()->ending() == out_of_time) parts.push_back(tr("Time is up."));
    if (attempt()->ending() == too_late) parts.push_back(tr("Too far off time: the pattern would fail from here."));
    if (goal.is_in_time) return has_won() ? tr("In time! The pattern works from here.") : sentences(parts);
    const int stars = attempt()->stars();
    const std::string feat = goal.race_to > 0 ? tr("Done in {0}", seconds_text(attempt()->time()))
                                              : tr("That made {0}", goal.amount_text(attempt()->amount()));
    if (goal.race_to == 0 || stars > 0)
      parts.push_back(stars == most_stars ? tr("{0}: three stars!", feat) : as_sentence(feat));
    if (stars < most_stars && (goal.race_to == 0 || stars > 0)) {
      const std::string mark = goal.mark_text(stars + 1);
      parts.push_back(stars == 0 ? tr("A star takes {0}.", mark) : tr("The next star takes {0}.", mark));
    }
    if (demonstrates()) parts.push_back(tr("Now it is your turn."));
    return sentences(parts);
  }

  std::string progress() const {
    const LessonGoal& goal = exercise().goal;
    if (goal.is_in_time) return tr("The book's pattern");
    if (is_a_death() && demonstrates()) return tr("How you were caught");
    if (!attempt()) return tr("Setting up the position");
    if (is_a_death() && has_ended()) return has_won() ? tr("Safe") : tr("Caught again");
    if (goal.race_to > 0)
      return tr("{0} of {1}, {2}", attempt()->amount(), goal.amount_text(goal.race_to),
                seconds_text(attempt()->time()));
    const std::string left = seconds_text(std::max(goal.limit - attempt()->time(), Micros{}));
    if (is_a_death()) return tr("Stay alive for {0}", left);
    if (goal.quantity == Quantity::kept) return goal.amount_text(attempt()->amount());
    return tr("{0}, {1} left", goal.amount_text(attempt()->amount()), left);
  }

  std::vector<Button> buttons() const {
    const Button back{Command::back, tr("back"), "back"};
    const Button watch{Command::demonstration, tr("watch"), "eye"};
    const bool has_a_way = !exercise().way.cells.empty();
    const Button way{.command = Command::whole_route,
                     .label = is_a_death() ? tr("way out") : tr("route"),
                     .icon = "maze",
                     .on = shows_way_ && !has_ended()};
    if (demonstrates() && has_ended() && note() == nullptr) {
      std::vector<Button> all{{.command = Command::confirm,
                               .label = is_a_death() ? tr("try it") : tr("your try"),
                               .icon = "stick",
                               .on = true},
                              watch};
      if (has_a_way && is_a_death()) all.push_back(way);
      all.push_back(back);
      return all;
    }
    if (demonstrates()) {
      const bool stands = run().is_held() || note() != nullptr;
      return {{.command = Command::confirm,
               .label = stands ? tr("go on") : tr("pause"),
               .icon = stands ? "play" : "pause",
               .on = stands},
              {Command::again, tr("skip"), "forward"},
              back};
    }
    std::vector<Button> all{
        {.command = Command::again, .label = tr("again"), .icon = "undo", .on = has_ended() && !has_won()}, watch};
    if (has_a_way) all.push_back(way);
    all.push_back({.command = has_won() ? Command::confirm : Command::next,
                   .label = open_next_ ? tr("next") : tr("done"),
                   .icon = "right",
                   .on = has_won()});
    all.push_back(back);
    return all;
  }

  std::function<void()> open_next_;
  std::function<void(bool)> grade_;
  Overlays overlays_;
  bool shows_way_;
  bool had_help_ = false;
  std::size_t notes_read_ = 0;
  Micros ended_for_{};
};

}  // namespace

PartPtr exercise_part(Context& context, BoardControl& board, const route::Board& route) {
  return std::make_unique<ExercisePart>(context, board, route);
}

}  // namespace wakka
