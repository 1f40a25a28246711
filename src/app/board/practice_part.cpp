#include "agents/coach/review.hpp"
#include "app/board/part.hpp"
#include "app/board/pattern_saving.hpp"

namespace wakka {
namespace {

/// Time that can be stopped and turned back, saved moments, and changes of level.
class PracticePart : public Part {
 public:
  using Part::Part;

  void begin() override { last_catch_.reset(); }

  void compose(Page& page) override {
    const Button other =
        run().is_held() ? Button{Command::confirm, tr("play"), "play"} : Button{Command::confirm, tr("pause"), "pause"};
    page[block::status] =
        tr("Tick {0}, {1}, {2}", game().tick(), board().pace(), seconds_text(game().tick() * game().tick_time()));
    if (slot_ > 0 || slots_[slot_])
      page[block::status] = listed({page[block::status], tr("slot {0}", slot_ + 1) + (slots_[slot_] ? "*" : "")});
    Buttons& hints = page[block::hints] = {
        {Command::rewind, tr("rewind"), "rewind"},          other,
        {Command::step_back, tr("step back"), "step-back"}, {Command::step_forward, tr("step"), "step"},
        {Command::slower, tr("slower"), "minus"},           {Command::faster, tr("faster"), "plus"},
        {Command::save_slot, tr("save"), "save"},           {Command::load_slot, tr("load"), "load"}};
    if (!page.for_touch()) hints.push_back({Command::next_slot, tr("next slot")});
    if (!page.for_touch() && game().is_solo()) hints.push_back({Command::coach, tr("coach")});
    hints.push_back({Command::back, tr("menu"), "more"});
    if (!last_catch_) return;
    const std::string key =
        key_for({Command::coach}, keymap_for(Keymap::Kind::practice, game().info()), settings().keys, page.device, {});
    const std::string offer = key.empty() ? tr("The coach is in the menu.") : tr("{0} asks the coach.", key);
    page[block::panel].push_back({.readout = {.label = sentences({last_catch_->second, offer})}, .wraps = true});
  }

  bool press(const Press& press) override {
    // A key may be held for the next single step, but a swipe can only mean "go".
    if (press.direction() && press.source.empty()) run().hold(false);
    switch (press.command) {
      case Command::confirm:
        run().hold(!run().is_held() && !run().in_show());
        run().skip_show();
        context().mixer.hush();
        break;
      case Command::rewind:
        // Without key releases, each press or repeat goes back a fixed way.
        rewinding_ = !press.latches;
        hold_at(game().tick() - (press.latches ? 3 * game().info().ticks_per_cell : 0));
        break;
      case Command::step_forward:
        run().hold(true);
        run().step();
        break;
      case Command::coach:
        hold_at(game().tick());
        open(route::Coach{run().timeline(), game().tick()});
        break;
      case Command::save_slot:
        slots_[slot_].emplace(Opening{plan(), run().timeline()});
        notify(tr("Slot {0} holds this moment until you leave", slot_ + 1));
        break;
      case Command::load_slot: load(); break;
      case Command::next_slot: slot_ = (slot_ + 1) % slots_.size(); break;
      case Command::step_back: hold_at(game().tick() - 1); break;
      case Command::to_start: hold_at(0); break;
      case Command::previous: change_level(-1); break;
      case Command::next: change_level(1); break;
      default: return false;
    }
    return true;
  }

  void release(const Press& press) override { rewinding_ = rewinding_ && !press.is(Command::rewind); }
  void resume() override { rewinding_ = false; }

  void before_advance(Micros elapsed) override {
    if (!rewinding_) return;
    const Micros tick_time = std::min<Micros>(game().duration(), std::chrono::milliseconds(150));
    rewound_ += 2 * elapsed;
    run().seek(game().tick() - rewound_ / tick_time);
    rewound_ %= tick_time;
  }

  void after_tick(Events events) override {
    if (events.has(Event::caught) && game().is_solo()) last_catch_ = {game().tick(), reason_for_catch(game())};
  }

  void after_advance(Micros /*elapsed*/) override {
    const std::int64_t since = last_catch_ ? game().tick() - last_catch_->first : 0;
    if (since < 0 || since * game().tick_time() > std::chrono::seconds(10)) last_catch_.reset();
  }

  void offer(std::vector<Item>& items) override {
    const auto restart = [this] {
      hold_at(0);
      wait_for_a_move();
    };
    items.insert(items.end(), {action(tr("Restart"), "undo", restart),
                               action(tr("Ask the coach"), "help", [this] { press({Command::coach}); }),
                               action(tr("Next level"), "right", [this] { change_level(1); }),
                               action(tr("Previous level"), "left", [this] { change_level(-1); }),
                               {.row = {.label = tr("Next save slot"),
                                        .value = tr("now {0} of {1}", slot_ + 1, slots_.size()),
                                        .icon = "load"},
                                .choose = [this] { press({Command::next_slot}); }},
                               action(tr("Save this board as a pattern"), "star",
                                      [this] { save_board_as_pattern(context(), run().timeline()); })});
  }

 private:
  void load() {
    const std::optional<Opening>& moment = slots_[slot_];
    if (!moment) throw Error(tr("Slot {0} is empty; save into it first", slot_ + 1));
    // A game that began on another level has its own guide and its own replay.
    if (moment->timeline.game().setup().level == game().setup().level) {
      run().restore(moment->timeline);
    } else {
      board().begin(*moment);
    }
    hold_at(game().tick());
  }

  void change_level(int by) {
    Plan next = plan();
    next.as<mode::Practice>()->takes_over = false;
    next.setup = game().setup();
    next.setup.level = 1 + wrap(game().status().level - 1 + by, max_level);
    board().begin({next, Timeline(Game(next.setup))});
  }

  std::array<std::optional<Opening>, 4> slots_;
  std::size_t slot_ = 0;
  std::optional<std::pair<std::int64_t, std::string>> last_catch_;  ///< Its tick, and what the ghost was doing.
  bool rewinding_ = false;
  Micros rewound_{};
};

}  // namespace

PartPtr practice_part(Context& context, BoardControl& board) { return std::make_unique<PracticePart>(context, board); }

}  // namespace wakka
