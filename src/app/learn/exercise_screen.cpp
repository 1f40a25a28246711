#include "app/learn/exercise_screen.hpp"

#include "agents/coach/review.hpp"
#include "app/learn/exercise_marks.hpp"

namespace wakka {

ExerciseScreen::ExerciseScreen(Shell& shell, Exercise exercise, bool demonstrates, Sequel sequel)
    : Screen(shell),
      exercise_(std::move(exercise)),
      sequel_(std::move(sequel)),
      demonstration_(exercise_.first, exercise_.demonstration),
      session_(demonstration_, &shell.mixer()),
      overlays_(exercise_.layers),
      shows_way_(exercise_.guided) {
  begin(demonstrates);
}

void ExerciseScreen::begin(bool demonstrates) {
  demonstrating_ = demonstrates;
  waiting_ = !demonstrates;
  notes_read_ = 0;
  ended_for_ = {};
  steering_ = {};
  overlays_ = Overlays(exercise_.layers, exercise_.ghost);
  shell().mixer().hush();
  demonstration_.seek(demonstrates ? exercise_.shown_from : exercise_.start);
  session_.restore(demonstration_);
  attempt_.reset();
  if (game().tick() == exercise_.start) attempt_.emplace(exercise_, game());
}

const Note* ExerciseScreen::note() const {
  const bool is_due =
      demonstrating_ && notes_read_ < exercise_.notes.size() && exercise_.notes[notes_read_].tick <= game().tick();
  return is_due ? &exercise_.notes[notes_read_] : nullptr;
}

std::optional<Input> ExerciseScreen::next_input() {
  if (has_ended()) return std::nullopt;
  if (demonstrating_) {
    if (waiting_ || note() != nullptr || session_.timeline().at_end()) return std::nullopt;
    return exercise_.demonstration[static_cast<std::size_t>(game().tick())];
  }
  waiting_ = waiting_ && !steering_.has_a_wish();
  if (waiting_) return std::nullopt;
  return steering_.next(game(), shell().settings().on(Setting::turn_buffering));
}

void ExerciseScreen::after_tick(Events events) {
  if (attempt_) attempt_->observe(game(), events);
  if (game().tick() == exercise_.start) attempt_.emplace(exercise_, game());
  // Stars are kept as they are won, so that a try which is given up loses none.
  if (!demonstrating_ && sequel_.keep_stars && attempt_->stars() > stars_kept_) {
    stars_kept_ = attempt_->stars();
    sequel_.keep_stars(stars_kept_);
  }
}

void ExerciseScreen::advance(Micros elapsed) {
  const Events happened = session_.advance(
      elapsed, shell().settings()[Setting::speed], [this] { return next_input(); },
      [this](Events events) { after_tick(events); });
  if (!demonstrating_) shell().ring_for(happened);
  overlays_.observe(game());
  if (!has_ended()) return;
  if (ended_for_ == Micros{} && !demonstrating_ && has_won()) shell().sound(MenuSound::win);
  ended_for_ += elapsed;
  session_.settle();
}

bool ExerciseScreen::has_won() const {
  if (!has_ended()) return false;
  return exercise_.goal.has_stars() ? attempt_->stars() > 0 : attempt_->ending() != Attempt::Ending::caught;
}

void ExerciseScreen::lose_focus() {
  steering_ = {};
  waiting_ = true;
}

void ExerciseScreen::go_on() {
  if (note() != nullptr) {
    ++notes_read_;
    waiting_ = false;
  } else if (demonstrating_ && !has_ended()) {
    waiting_ = !waiting_;
  } else if (!demonstrating_ && has_won()) {
    open_next();
  } else if (has_ended()) {
    begin(false);
  } else {
    steering_.stop();
  }
}

void ExerciseScreen::open_next() {
  shell().close();
  if (sequel_.open_next) sequel_.open_next();
}

bool ExerciseScreen::press(const Press& press) {
  if (press.direction()) {
    // A key that is still down from the last try must not start this one.
    if (!press.repeat || !waiting_) steering_.press(press);
  } else if (press.is(Command::confirm)) {
    go_on();
  } else if (press.is(Command::pause)) {
    const bool goes_on = demonstrating_ && waiting_;
    lose_focus();
    waiting_ = !goes_on;
  } else if (press.is(Command::again) || press.is(Command::demonstration)) {
    begin(press.is(Command::demonstration));
  } else if (press.is(Command::whole_route)) {
    shows_way_ = !shows_way_;
  } else if (press.is(Command::next)) {
    open_next();
  } else if (press.is(Command::exit)) {
    shell().close();  // The exit key lies among the steering keys.
  } else {
    return false;
  }
  return true;
}

void ExerciseScreen::point(Pointing how, const Target& target) {
  constexpr std::chrono::milliseconds time_to_notice{400};
  if (how != Pointing::press || !target.tile) return;
  if (!demonstrating_ && !has_ended()) {
    steering_.go_to(game(), *target.tile);
  } else if (demonstrating_ || (!has_won() && ended_for_ > time_to_notice)) {
    go_on();
  }
}

void ExerciseScreen::compose(Page& page) {
  const LessonGoal& goal = exercise_.goal;
  const bool is_caught = has_ended() && attempt_->ending() == Attempt::Ending::caught;
  Scene& scene = page.scene.emplace(session_.scene());
  if (is_caught) game().present(scene);  // As it was at that moment.
  scene.board.high_score_lags = true;
  if (attempt_) {
    if (shows_way_ && !exercise_.way.cells.empty() && !has_ended()) mark_way(scene, exercise_.way, *attempt_);
    if (demonstrating_) scene.rival.reset();
    if (attempt_->flags_reached() < goal.flags.size()) scene.goal = goal.flags[attempt_->flags_reached()];
  }
  if (!demonstrating_ && !has_ended()) steering_.mark_route(game(), scene);
  overlays_.draw(game(), page);
  if (attempt_) mark_flags(scene, goal, *attempt_);
  if (attempt_ && goal.quantity == Quantity::turns) page.panel.push_back({turns_readout(*attempt_)});
  if (exercise_.ghost && !is_caught) page.panel.push_back(ghost_in_words(game(), *exercise_.ghost, false));
  if (const Note* shown = note()) mark_subject(scene, *shown);
  if (is_caught) mark_catcher(scene, game().catcher());

  page.status = concat(exercise_.title, demonstrating_ ? ": watch" : ": your try");
  page.speech = speech();
  page.caption = progress();
  page.hints = buttons();
  page.moving = !has_ended() && !waiting_ && note() == nullptr;
  if (!page.moving) scene.time = page.time;  // Or an energizer could stay dark.
  if (has_ended() && !demonstrating_ && goal.has_stars()) page.stars = attempt_->stars();
  if (waiting_ && !demonstrating_ && !has_ended())
    page.caption = concat(attempt_->ticks() > 0 ? "Paused. " : "", prompt_to_start(page.device));
}

std::string ExerciseScreen::speech() const {
  const LessonGoal& goal = exercise_.goal;
  if (const Note* shown = note()) return shown->words;
  if (has_ended()) return result();
  if (demonstrating_ && notes_read_ > 0) return exercise_.notes[notes_read_ - 1].words;
  if (demonstrating_) return "This is what happened.";
  return goal.has_stars() ? concat(goal.words, ' ', goal.marks_text()) : goal.words;
}

std::string ExerciseScreen::result() const {
  using enum Attempt::Ending;
  const LessonGoal& goal = exercise_.goal;
  if (demonstrating_ && !exercise_.conclusion.empty()) return exercise_.conclusion;
  std::vector<std::string> sentences;
  if (attempt_->ending() == caught) sentences.push_back("Caught. " + reason_for_catch(game()));
  if (!goal.has_stars()) return has_won() ? "You got away!" : sentences.front();

  if (attempt_->ending() == off_the_route) sentences.emplace_back("You left the route.");
  if (attempt_->ending() == out_of_time) sentences.emplace_back("Time is up.");
  const int stars = attempt_->stars();
  const std::string feat = goal.race_to > 0 ? "Done in " + seconds_text(attempt_->time())
                                            : "That made " + goal.amount_text(attempt_->amount());
  if (goal.race_to == 0 || stars > 0) sentences.push_back(feat + (stars == most_stars ? ": three stars!" : "."));
  if (stars < most_stars && (goal.race_to == 0 || stars > 0))
    sentences.push_back(concat(stars == 0 ? "A star takes " : "The next star takes ", goal.mark_text(stars + 1), '.'));
  if (demonstrating_) sentences.emplace_back("Now it is your turn.");
  return join(sentences, " ");
}

std::string ExerciseScreen::progress() const {
  const LessonGoal& goal = exercise_.goal;
  const bool is_a_lesson = goal.has_stars();
  if (!is_a_lesson && demonstrating_) return "How you were caught";
  if (!attempt_) return "Setting up the position";
  if (!is_a_lesson && has_ended()) return has_won() ? "Safe" : "Caught again";
  if (goal.race_to > 0)
    return concat(attempt_->amount(), " of ", goal.amount_text(goal.race_to), ", ", seconds_text(attempt_->time()));
  const std::string left = seconds_text(std::max(goal.limit - attempt_->time(), Micros{}));
  if (!is_a_lesson) return concat("Stay alive for ", left);
  if (goal.quantity == Quantity::kept) return goal.amount_text(attempt_->amount());
  return concat(goal.amount_text(attempt_->amount()), ", ", left, " left");
}

std::vector<Button> ExerciseScreen::buttons() const {
  const bool is_a_lesson = exercise_.goal.has_stars();
  const Button back{Command::back, "back", "back"};
  const Button watch{Command::demonstration, "watch", "eye"};
  if (demonstrating_ && has_ended() && note() == nullptr)
    return {{.command = Command::confirm, .label = is_a_lesson ? "your try" : "try it", .icon = "stick", .on = true},
            watch,
            back};
  if (demonstrating_) {
    const bool stands = waiting_ || note() != nullptr;
    return {{.command = Command::confirm,
             .label = stands ? "go on" : "pause",
             .icon = stands ? "play" : "pause",
             .on = stands},
            {Command::again, "skip", "forward"},
            back};
  }
  std::vector<Button> all{
      {.command = Command::again, .label = "again", .icon = "undo", .on = has_ended() && !has_won()}, watch};
  if (!exercise_.way.cells.empty())
    all.push_back({.command = Command::whole_route, .label = "route", .icon = "maze", .on = shows_way_});
  all.push_back({.command = has_won() ? Command::confirm : Command::next,
                 .label = sequel_.open_next ? "next" : "done",
                 .icon = "right",
                 .on = has_won()});
  all.push_back(back);
  return all;
}

}  // namespace wakka
