#include "app/screens/practice_screen.hpp"

#include "agents/search/solver.hpp"
#include "app/learn/coach_screen.hpp"
#include "app/patterns/guide_marks.hpp"
#include "app/patterns/saving.hpp"
#include "core/error.hpp"

namespace wakka {

PracticeScreen::PracticeScreen(Shell& shell, const Launch& launch, Timeline timeline, Slots slots)
    : GameScreen(shell, launch, std::move(timeline), {.kind = launch.kind()}),
      study_(shell, game().info(), Layers{launch.pattern.empty() ? 1U : 0U}),
      slots_(std::move(slots)) {
  if (!launch.pattern.empty()) guide_.emplace(Game(game().setup()), launch.pattern);
  // A slot of another level opens a new screen, and is held like any that is loaded.
  const bool is_from_a_slot = game().tick() > 0 && slots_.moments[slots_.chosen];
  if (is_from_a_slot) {
    go_to_tick(game().tick());
  } else if (launch.takes_over) {
    session().settle();
    wait_for_player();
  }
}

void PracticeScreen::compose(Page& page) {
  GameScreen::compose(page);
  page.moving = !held_;
  if (held_) page.prompt.clear();
  page.status = concat("Tick ", game().tick(), ", ", held_ ? "PAUSED" : speed_.text(), ", ",
                       seconds_text(game().tick() * game().tick_time()));
  const bool is_filled = slots_.moments[slots_.chosen].has_value();
  if (slots_.chosen > 0 || is_filled) page.status += concat(", slot ", slots_.chosen + 1, is_filled ? "*" : "");
  page.hints = {{Command::rewind, "rewind", "rewind"},
                {Command::confirm, held_ ? "play" : "pause", held_ ? "play" : "pause"},
                {Command::step_back, "step back", "step-back"},
                {Command::step_forward, "step", "step"},
                {Command::slower, "slower", "minus"},
                {Command::faster, "faster", "plus"},
                {Command::save_slot, "save", "save"},
                {Command::load_slot, "load", "load"}};
  if (!page.for_touch()) page.hints.push_back({Command::next_slot, "next slot"});
  if (!page.for_touch() && game().is_solo()) page.hints.push_back({Command::coach, "coach"});
  if (guide_) compose_the_guide(page);
  if (last_catch_) {
    const std::string key = key_for({Command::coach}, keymap(), shell().settings().keys, page.device, {});
    const std::string offer = key.empty() ? " The coach is in the menu." : concat(' ', key, " asks the coach.");
    page.panel.push_back({.readout = {.label = last_catch_->second + offer}, .wraps = true});
  }
  study_.compose(game(), page);
  page.hints.push_back({Command::back, "menu", "more"});
}

bool PracticeScreen::offers_to_go_back() const { return guide_ && held_ && guide_->has_gone_wrong(); }

void PracticeScreen::compose_the_guide(Page& page) {
  guide_->follow(session().timeline());
  mark_guide(*page.scene, *guide_, whole_route_);
  // A phone has no room for more buttons, and single steps are of least use here.
  if (page.for_touch()) std::erase_if(page.hints, [](const Button& hint) { return hint.icon.starts_with("step"); });
  const Button go_back{
      .command = Command::last_corner, .label = "go back", .icon = "undo", .on = guide_->has_gone_wrong()};
  page.hints.insert(page.hints.begin(),
                    {go_back, {.command = Command::whole_route, .label = "route", .icon = "maze", .on = whole_route_}});
  if (held_ && guide_->standing() == PatternGuide::Standing::done) page.prompt = "Board cleared. Well played!";
  if (!offers_to_go_back()) return;
  const std::string key = key_for(go_back, keymap(), shell().settings().keys, page.device, {});
  const std::string how =
      page.for_touch() ? "Tap to go back"
                       : (key.empty() ? "The menu can take you back" : key + " goes back to the last good corner");
  constexpr std::array troubles{"Too far off time. ", "Stopped. ", "Off the route. ", "Caught. "};
  page.prompt = troubles[static_cast<std::size_t>(guide_->standing()) -
                         static_cast<std::size_t>(PatternGuide::Standing::doomed)] +
                how;
}

bool PracticeScreen::press_for_the_guide(const Press& press) {
  if (guide_ && press.is(Command::whole_route)) {
    whole_route_ = !whole_route_;
  } else if (guide_ && press.is(Command::last_corner)) {
    guide_->follow(session().timeline());
    const bool undoes_a_slip = guide_->has_gone_wrong();
    go_to_tick(guide_->last_good_corner(session().timeline()));
    if (undoes_a_slip) session().forget_future();
    held_ = false;
    steering().forget_keys();
    wait_for_player();
  } else {
    return false;
  }
  return true;
}

void PracticeScreen::hold_at_an_ending() {
  using enum PatternGuide::Standing;
  const PatternGuide::Standing before = guide_->standing();
  guide_->follow(session().timeline());
  const PatternGuide::Standing now = guide_->standing();
  const bool was_on_the_route = before == on_time || before == off_time || before == doomed || before == stopped;
  if (was_on_the_route && (now == off_the_route || now == caught || now == done) && !launch().bot)
    go_to_tick(game().tick());
}

void PracticeScreen::point(Pointing how, const Target& target) {
  if (how == Pointing::press && target.tile && offers_to_go_back()) {
    press({Command::last_corner});
  } else if (how != Pointing::press || !target.tile || !held_ ||
             !study_.choose_ghost_at(*target.tile, session().scene())) {
    GameScreen::point(how, target);
  }
}

bool PracticeScreen::press(const Press& press) {
  if (press.is(Command::previous) || press.is(Command::next)) {
    change_level(press.is(Command::next) ? 1 : -1);
    return true;
  }
  if (press.is(Command::coach)) {
    go_to_tick(game().tick());
    shell().open<CoachScreen>(session().timeline(), game().tick());
    return true;
  }
  return press_for_time(press) || press_for_slots(press) || press_for_the_guide(press) || speed_.press(press) ||
         GameScreen::press(press) || study_.press(press, session().scene());
}

bool PracticeScreen::press_for_time(const Press& press) {
  if (press.is(Command::confirm)) {
    held_ = !held_ && !session().in_show();
    session().skip_show();
    shell().mixer().hush();
  } else if (press.is(Command::rewind)) {
    // Without key releases, each press or repeat goes back a fixed way.
    rewinding_ = !press.latches;
    go_to_tick(game().tick() - (press.latches ? 3 * game().info().ticks_per_cell : 0));
  } else if (press.is(Command::step_back)) {
    go_to_tick(game().tick() - 1);
  } else if (press.is(Command::step_forward)) {
    step_forward();
  } else if (press.is(Command::to_start)) {
    go_to_tick(0);
  } else {
    return false;
  }
  return true;
}

bool PracticeScreen::press_for_slots(const Press& press) {
  std::optional<Slots::Moment>& slot = slots_.moments[slots_.chosen];
  if (press.is(Command::save_slot)) {
    slot = {launch(), session().timeline()};
    shell().notify(concat("Slot ", slots_.chosen + 1, " holds this moment until you leave"));
  } else if (press.is(Command::load_slot)) {
    if (!slot) throw Error("Slot ", slots_.chosen + 1, " is empty; save into it first");
    load(*slot);
  } else if (press.is(Command::next_slot)) {
    slots_.chosen = (slots_.chosen + 1) % slots_.moments.size();
  } else {
    return false;
  }
  return true;
}

void PracticeScreen::load(const Slots::Moment& moment) {
  if (moment.timeline.game().setup().level == game().setup().level) {
    session().restore(moment.timeline);
    go_to_tick(game().tick());
    return;
  }
  // A game that began on another level has its own guide and its own replay.
  shell().replace<PracticeScreen>(moment.launch, moment.timeline, slots_);
}

void PracticeScreen::release(const Press& press) {
  if (press.is(Command::rewind)) rewinding_ = false;
  GameScreen::release(press);
}

void PracticeScreen::resume() {
  rewinding_ = false;
  GameScreen::resume();
}

void PracticeScreen::go_to_tick(std::int64_t tick) {
  held_ = true;
  steering().stop();
  shell().mixer().hush();
  session().seek(tick);
}

/// With no direction pushed, a step goes the way that the game went before it was rewound.
void PracticeScreen::step_forward() {
  held_ = true;
  const Inputs inputs = next_inputs().value_or(Inputs{});
  if (inputs.player() == Input::none && !session().timeline().at_end()) {
    session().seek(game().tick() + 1);
  } else {
    session().step(inputs);
  }
}

void PracticeScreen::advance(Micros elapsed) {
  if (rewinding_) {
    const Micros tick_time = std::min<Micros>(game().duration(), std::chrono::milliseconds(150));
    rewound_ += 2 * elapsed;
    session().seek(game().tick() - rewound_ / tick_time);
    rewound_ %= tick_time;
  }
  if (guide_) guide_->follow(session().timeline());
  run(
      held_ ? Micros{} : elapsed, speed_.percent(), [this] { return held_ ? std::nullopt : next_inputs(); },
      [this](Events events) {
        if (events.has(Event::caught) && game().is_solo()) last_catch_ = {game().tick(), reason_for_catch(game())};
      });
  if (last_catch_ && (game().tick() < last_catch_->first ||
                      (game().tick() - last_catch_->first) * game().tick_time() > std::chrono::seconds(10)))
    last_catch_.reset();
  if (guide_) {
    hold_at_an_ending();
    guide_->work();
  }
  if (held_) shell().mixer().hush();
  study_.observe(game());
}

std::vector<Item> PracticeScreen::pause_items() {
  std::vector<Item> items{
      {.row = {.label = "Restart", .icon = "undo"}, .choose = [this] { go_to_tick(0); }},
      {.row = {.label = "Ask the coach", .icon = "help"}, .choose = [this] { press({Command::coach}); }},
      {.row = {.label = "Next level", .icon = "right"}, .choose = [this] { change_level(1); }},
      {.row = {.label = "Previous level", .icon = "left"}, .choose = [this] { change_level(-1); }},
      {.row = {.label = "Next save slot",
               .value = concat("now ", slots_.chosen + 1, " of ", slots_.moments.size()),
               .icon = "load"},
       .choose = [this] { press({Command::next_slot}); }},
      {.row = {.label = "Save this board as a pattern", .icon = "star"},
       .choose = [this] { save_board_as_pattern(shell(), session().timeline()); }}};
  if (guide_) {
    items.insert(items.begin(),
                 {{.row = {.label = "Back to the last good corner", .icon = "rewind"},
                   .choose = [this] { press({Command::last_corner}); }},
                  {.row = {.label = whole_route_ ? "Hide the whole route" : "Show the whole route", .icon = "maze"},
                   .choose = [this] { press({Command::whole_route}); }}});
  }
  return items;
}

void PracticeScreen::change_level(int by) {
  Launch next = launch();
  next.takes_over = false;
  next.setup = game().setup();
  next.setup.level = 1 + wrap(game().status().level - 1 + by, max_level);
  const Game start(next.setup);
  if (next.from_the_book) next.pattern = cannot_be_cleared(start) ? Pattern{} : next.pattern_for(start);
  shell().replace<PracticeScreen>(next, Timeline(start), slots_);
}

}  // namespace wakka
