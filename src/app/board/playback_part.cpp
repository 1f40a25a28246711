#include "agents/coach/review.hpp"
#include "app/board/part.hpp"
#include "app/board/pattern_saving.hpp"
#include "app/common/items.hpp"
#include "games/conditions.hpp"

namespace wakka {
namespace {

/// The controls of a replay.
class PlaybackPart : public Part {
 public:
  PlaybackPart(Context& context, BoardControl& board, Entry entry) : Part(context, board), entry_(std::move(entry)) {}

  /// Playing it through once also lays down the copies that make every later seek quick.
  void begin() override {
    Micros length{};
    while (!timeline().at_end()) {
      length += game().duration();
      const int level = game().status().level;
      const bool is_between_rounds = game().contest() != nullptr && game().contest()->phase != Contest::Phase::play;
      if (run().step().has(Event::caught))
        moments_.push_back({game().tick(), true, game().versus() == nullptr ? reason_for_catch(game()) : ""});
      if (game().status().level != level && !is_between_rounds) moments_.push_back({game().tick(), false});
    }
    tick_time_ = std::max(length / std::max<std::int64_t>(timeline().length(), 1), Micros{1000});
    entry_.label.points = game().best_score();
    entry_.is_solo = game().is_solo();
    if (!date_of_daily(game().setup())) entry_.conditions = conditions_of(game().setup());
    run().seek(watch().from_tick);
    if (!watch().replay->finished) notify(tr("This recording stops before the end of its game"));
  }

  void compose(Page& page) override {
    const std::int64_t now = game().tick();
    const std::int64_t length = timeline().length();
    const auto time_at = [&](std::int64_t tick) { return clock_time(tick * tick_time_ / std::chrono::seconds(1)); };
    const bool is_moving = page[block::board].moving = !run().is_held() && !timeline().at_end();
    page[block::caption] = capitalised(entry_.conditions);
    page[block::status] = tr("{0}/{1}, tick {2}, {3}", time_at(now), time_at(length), now,
                             timeline().at_end() ? tr("END") : board().pace());
    Buttons& hints =
        page[block::hints] = {{Command::left, tr("-5s"), "rewind"},
                              {Command::right, tr("+5s"), "forward"},
                              {Command::confirm, is_moving ? tr("pause") : tr("play"), is_moving ? "pause" : "play"},
                              {Command::step_forward, tr("step"), "step"},
                              {Command::slower, tr("slower"), "minus"},
                              {Command::faster, tr("faster"), "plus"}};
    if (game().is_solo()) hints.push_back({Command::take_over, tr("take over"), "stick"});
    hints.insert(hints.end(),
                 {{Command::previous, tr("last event"), "left"}, {Command::next, tr("next event"), "right"}});
    if (!page.for_touch() && game().is_solo()) hints.push_back({Command::coach, tr("coach")});
    hints.push_back({Command::more, tr("more"), "more"});
    hints.push_back(context().navigation.at_root() ? Button{Command::exit, tr("quit"), "cross"}
                                                   : Button{Command::back, tr("back"), "back"});
    SeekBar& bar = page[block::seek_bar] = {static_cast<int>(now * 1000 / std::max<std::int64_t>(length, 1))};
    for (const auto& [tick, is_a_death, words] : moments_) {
      const BarMark mark{static_cast<int>(tick * 1000 / length), is_a_death};
      if (bar.marks.empty() || bar.marks.back() != mark) bar.marks.push_back(mark);
      if (is_a_death && now >= tick && now < tick + ticks_in(4))
        page[block::panel] = {{.readout = {.label = words}, .wraps = true}};
    }
  }

  bool press(const Press& press) override {
    const std::int64_t now = game().tick();
    if (const auto way = press.direction()) {
      const std::int64_t stride = ticks_in(is_horizontal(*way) ? 5 : 60);
      seek(*way == Direction::right || *way == Direction::up ? now + stride : now - stride);
      return true;
    }
    switch (press.command) {
      case Command::confirm:
      case Command::pause:
        run().hold(!run().is_held() && !timeline().at_end());
        seek(timeline().at_end() ? 0 : now);
        break;
      case Command::coach:
        run().hold(true);
        open(route::Coach{timeline(), now});
        break;
      case Command::step_back: hold_at(now - 1); break;
      case Command::step_forward: hold_at(now + 1); break;
      case Command::to_start: seek(0); break;
      case Command::to_end: seek(timeline().length()); break;
      case Command::previous: jump(false); break;
      case Command::next: jump(true); break;
      case Command::take_over: take_over(); break;
      case Command::more: offer_more(); break;
      default: return false;
    }
    return true;
  }

  bool point(Pointing how, const Target& target) override {
    if (target.permille && (how == Pointing::press || how == Pointing::drag))
      seek(timeline().length() * *target.permille / 1000);
    return true;
  }

  bool lose_focus() override {
    run().hold(true);
    return true;
  }

 private:
  struct Landmark {
    std::int64_t tick;
    bool is_a_death;
    std::string words;  ///< The reason for a death.
  };

  const mode::Watch& watch() const { return *plan().as<mode::Watch>(); }
  const Timeline& timeline() const { return run().timeline(); }
  std::int64_t ticks_in(int seconds) const { return std::chrono::seconds(seconds) / tick_time_; }

  void seek(std::int64_t tick) {
    context().mixer.hush();
    run().seek(tick);
  }

  /// Goes to a little before the next death or level, or the one before.
  void jump(bool forward) {
    // Going back passes over a mark that playing has only just left behind.
    const std::int64_t now = game().tick() - (forward || run().is_held() ? 0 : ticks_in(1));
    const auto landing = [this](const Landmark& moment) {
      return std::max<std::int64_t>(moment.tick - (moment.is_a_death ? ticks_in(2) : 0), 1);
    };
    const Landmark* found = nullptr;
    for (const Landmark& moment : moments_) {
      if (forward ? found == nullptr && landing(moment) > now : landing(moment) < now) found = &moment;
    }
    if (found == nullptr && forward) throw Error(tr("There is no later death or level"));
    seek(found == nullptr ? 0 : landing(*found));
  }

  /// Lives never change how a game goes before it is over, so the same inputs lead here with endless ones.
  void take_over() {
    if (game().status().over) throw Error(tr("The game is over here; go back a little first"));
    run().hold(true);
    Setup setup = game().setup();
    setup.endless_lives = true;
    Timeline own(Game(setup), solo_sticks(setup, timeline().inputs(), tr("Taking over")));
    own.seek(game().tick());
    own.forget_future();
    open(route::Board{{setup, true, true, mode::Practice{watch().guide, true}}, std::move(own)});
  }

  void offer_more() {
    if (!entry_.is_stored() && entry_.bytes.empty()) entry_.bytes = encode_replay(game().setup(), timeline().inputs());
    route::Dialog menu{.title = tr("THIS REPLAY"),
                       .behind = run().scene(),
                       .facts = {{tr("Name"), entry_.name}, {tr("Seed"), concat(game().seed())}}};
    const auto add = [&](bool is_wanted, Item item) {
      if (is_wanted) menu.items.push_back(std::move(item));
    };
    add(entry_.is_solo, action(tr("Ask the coach"), "help", [this] { press({Command::coach}); }));
    add(entry_.is_solo, action(tr("Race it"), "player", [this] {
          run().hold(true);
          open(route::Board{race_plan(*watch().replay, entry_.rival_name())});
        }));
    add(entry_.could_be_kept(),
        action(tr("Keep this one"), "star", [this] { entry_ = keep_in_library(context(), entry_); }));
    for (Item& item : sharing_items(context(), [this] { return entry_; })) add(true, std::move(item));
    add(!uses_own_mazes(game().setup()), maze_keeping_item(context(), game()));
    add(entry_.is_solo,
        action(tr("Save this board as a pattern"), "maze", [this] { save_board_as_pattern(context(), timeline()); }));
    add(entry_.is_solo, action(tr("Take over from here"), "stick", [this] { take_over(); }));
    if (!entry_.conditions.empty()) menu.notes = {as_sentence(entry_.conditions)};
    open(menu);
  }

  Entry entry_;
  std::vector<Landmark> moments_;
  Micros tick_time_{};  ///< On average.
};

}  // namespace

PartPtr playback_part(Context& context, BoardControl& board, Entry watched) {
  return std::make_unique<PlaybackPart>(context, board, std::move(watched));
}

}  // namespace wakka
