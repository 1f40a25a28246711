#include "app/screens/practice_screen.hpp"

#include "app/storage/export.hpp"
#include "core/error.hpp"

namespace wakka {

PracticeScreen::PracticeScreen(Shell& shell, Launch launch, Timeline timeline)
    : GameScreen(shell, std::move(timeline), launch.record),
      launch_(std::move(launch)),
      study_(game().info(), true),
      held_(game().tick() > 0) {
  if (!launch_.pattern.empty()) guide_.emplace(Game(game().setup()), launch_.pattern);
  if (launch_.bot) bot_ = make_bot(game(), *launch_.bot);
}

void PracticeScreen::compose(Page& page) {
  GameScreen::compose(page);
  if (guide_) guide_->mark(session().timeline(), *page.scene);
  page.status = concat("Tick ", game().tick(), "  ", held_ ? "HELD" : speed_.text(), "  Slot ", slot_ + 1,
                       slots_[slot_] ? "*" : "");
  page.hints = {{"space", held_ ? "go" : "hold"},
                {"r", "rewind"},
                {",", "back"},
                {".", "step"},
                {"-", "slow"},
                {"=", "fast"},
                {"c", "save"},
                {"v", "load"},
                {"b", "slot"},
                shell().hint(Action::back, "more")};
  study_.compose(game(), page);
}

bool PracticeScreen::press(const Press& press) {
  if (press.direction() || press.is(Action::back) || press.is(Action::pause) || press.is(Action::exit))
    return GameScreen::press(press);
  if (press.is("[") || press.is("]")) {
    change_level(press.is("[") ? -1 : 1);
    return true;
  }
  return study_.press(press) || speed_.press(press) || press_for_time(press) || press_for_slots(press);
}

bool PracticeScreen::press_for_time(const Press& press) {
  if (press.is(Action::confirm) || press.is("space")) {
    held_ = !held_ && !session().in_opening();
    session().skip_opening();
    shell().mixer().hush();
  } else if (press.is("r") || press.is("backspace") || press.is("pad-x")) {
    // Without key releases, each press or repeat goes back a fixed way.
    rewinding_ = !press.key.latches;
    go_to_tick(game().tick() - (press.key.latches ? 3 * game().info().ticks_per_cell : 0));
  } else if (press.is(",")) {
    go_to_tick(game().tick() - 1);
  } else if (press.is(".") || press.is("pad-y")) {
    step_forward();
  } else if (press.is("home") || press.is("0")) {
    go_to_tick(0);
  } else {
    return false;
  }
  return true;
}

bool PracticeScreen::press_for_slots(const Press& press) {
  std::optional<Timeline>& slot = slots_[slot_];
  if (press.is("c")) {
    slot = session().timeline();
    shell().notify(concat("Saved in slot ", slot_ + 1));
  } else if (press.is("v")) {
    if (!slot) throw Error("Slot ", slot_ + 1, " is empty; C saves into it");
    session().restore(*slot);
    go_to_tick(game().tick());
  } else if (press.is("b")) {
    slot_ = (slot_ + 1) % slots_.size();
  } else {
    return false;
  }
  return true;
}

void PracticeScreen::release(const Key& key) {
  if (key.name == "r" || key.name == "backspace" || key.name == "pad-x") rewinding_ = false;
  GameScreen::release(key);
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
  const Input input = bot_ ? bot_->choose(game()) : steer();
  if (input == Input::none && !session().timeline().at_end()) {
    session().seek(game().tick() + 1);
  } else {
    session().step(input);
  }
}

void PracticeScreen::advance(Micros elapsed) {
  if (rewinding_) {
    const Micros tick_time = std::min<Micros>(game().duration(), std::chrono::milliseconds(150));
    rewound_ += 2 * elapsed;
    session().seek(game().tick() - rewound_ / tick_time);
    rewound_ %= tick_time;
  }
  run(held_ ? Micros{} : elapsed, speed_.percent(), [this]() -> std::optional<Input> {
    if (held_) return std::nullopt;
    return bot_ ? bot_->choose(game()) : steer();
  });
  if (held_) shell().mixer().hush();
  study_.observe(game());
}

void PracticeScreen::pause() {
  rewinding_ = false;
  GameScreen::pause();
}

std::vector<Item> PracticeScreen::pause_items() {
  return {{.row = {"Back to the start", "0"}, .choose = [this] { go_to_tick(0); }},
          {.row = {"Next level", "]"}, .choose = [this] { change_level(1); }},
          {.row = {"Previous level", "["}, .choose = [this] { change_level(-1); }},
          {.row = {"Save this board as a pattern"},
           .choose = [this] { save_board_as_pattern(shell(), session().timeline()); }}};
}

void PracticeScreen::change_level(int by) {
  Launch launch = launch_;
  launch.setup = game().setup();
  launch.setup.level = 1 + wrap(game().status().level - 1 + by, max_level);
  launch.setup.endless_lives = true;
  shell().replace<PracticeScreen>(launch, Timeline(Game(launch.setup)));
}

}  // namespace wakka
