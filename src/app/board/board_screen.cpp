#include "app/board/part.hpp"
#include "app/board/screens.hpp"
#include "app/board/speed_control.hpp"
#include "app/common/house_items.hpp"
#include "app/common/items.hpp"

namespace wakka {
namespace {

/// Any game on its board. What its mode adds to that is in its parts.
class BoardScreen : public Screen, private BoardControl {
 public:
  BoardScreen(Context& context, const Opening& opening, const route::Board& route)
      : Screen(context), in_hand_(std::make_unique<GameInHand>(context, opening)) {
    const auto add = [&](bool is_wanted, auto make, const auto&... more) {
      if (is_wanted) parts_.push_back(make(context, static_cast<BoardControl&>(*this), more...));
    };
    const bool is_practice = plan().is<mode::Practice>();
    const bool is_watched = plan().is<mode::Watch>();
    if (is_practice || is_watched) speed_.emplace(is_watched ? 6400 : 200);
    add(in_hand_->seated.people || plan().is<mode::Lesson>(), steering_part);
    add(in_hand_->seated.people || plan().is<mode::Lesson>(), aids_part);
    add(plan().kind() && !is_practice, ending_part);
    add(plan().is<mode::Race>(), race_part);
    add(plan().kind() == GameKind::real && game().is_solo(), timer_part);
    add(plan().daily().has_value(), daily_part);
    add(plan().is<mode::Contest>(), contest_part);
    add(is_practice, practice_part);
    add(is_watched, playback_part, route.watched);
    add(is_practice || is_watched, study_part);
    add((is_practice || is_watched) && !plan().pattern().empty(), guide_part);
    add(plan().is<mode::Lesson>(), exercise_part, route);
    for (const PartPtr& part : parts_) part->begin();
    if (host().has_mute_switch && settings()[Setting::volume] > 0)
      context.tell_once("told-of-silent-mode", advice_on_silence());
  }

  void compose(Page& page) override {
    page.show(run().scene());
    page[block::board].name = tr(game().info().title);
    page[block::board].moving = !run().is_held();
    if (plan().kind()) page[block::caption] = usual_caption();
    for (const PartPtr& part : parts_) part->compose(page);
    for (const PartPtr& part : parts_) part->annotate(page);
  }

  Keymap keymap() const override {
    if (plan().is<mode::Watch>()) return {Keymap::Kind::watch};
    const Keymap::Kind studied = plan().is<mode::Lesson>() ? Keymap::Kind::lesson : Keymap::Kind::practice;
    Keymap keymap = keymap_for(speed_ || plan().is<mode::Lesson>() ? studied : Keymap::Kind::play, game().info());
    keymap.is_shared = plan().is<mode::Contest>() && !context().seating.is_shared();
    return keymap;
  }

  bool press(const Press& press) override {
    if (offer_to_parts(&Part::press, press) || (speed_ && speed_->press(press))) return true;
    if (!plan().kind()) return false;
    if (press.is(Command::confirm)) {
      skip_show();
    } else if (press.is(Command::back) || press.is(Command::pause) || press.is(Command::exit)) {
      pause();  // The exit key lies among the steering keys, so it takes a second press.
    } else if (press.is(Command::leave)) {
      close();
    } else {
      return false;
    }
    return true;
  }

  void point(Pointing how, const Target& target) override {
    const bool is_in_an_intermission = run().in_show() && !run().in_opening();
    if (how == Pointing::press) skip_show();
    if (!is_in_an_intermission) offer_to_parts(&Part::point, how, target);
  }

  bool take_key(const Key& key) override { return offer_to_parts(&Part::take_key, key); }

  void release(const Press& press) override {
    for (const PartPtr& part : parts_) part->release(press);
  }

  void resume() override {
    since_looking_ = time_between_looks;
    for (const PartPtr& part : parts_) part->resume();
  }

  void lose_focus() override {
    if (!offer_to_parts(&Part::lose_focus)) pause();
  }

  void advance(Micros elapsed) override {
    if (gives_way(elapsed)) return;
    play_on(elapsed);
    for (const PartPtr& part : parts_) part->after_advance(elapsed);
  }

  void advance_behind(Micros elapsed) override {
    if (context().navigation.top_id() == pause_menu_) gives_way(elapsed);
  }

  void save_now() override { in_hand_->referee.keep(run(), Referee::Stage::playing); }
  void leave() override { in_hand_->referee.keep(run(), Referee::Stage::left); }

 private:
  static constexpr std::chrono::seconds time_between_looks{1};

  const Plan& plan() const { return in_hand_->plan; }
  Run& run() const { return in_hand_->seated.run; }
  const Game& game() const { return run().game(); }

  GameInHand& in_hand() override { return *in_hand_; }
  void give(Command command) override { press({command}); }

  std::string pace() const override {
    if (!run().is_held()) return speed_->text();
    return speed_->percent() == 100 ? tr("PAUSED") : tr("PAUSED {0}", speed_->text());
  }

  void begin(const Opening& opening) override {
    leave();
    in_hand_ = std::make_unique<GameInHand>(context(), opening);
    context().mixer.hush();
    for (const PartPtr& part : parts_) part->begin();
  }

  template <class... Parameters, class... Arguments>
  bool offer_to_parts(bool (Part::*take)(Parameters...), const Arguments&... arguments) {
    return std::any_of(parts_.rbegin(), parts_.rend(),
                       [&](const PartPtr& part) { return (*part.*take)(arguments...); });
  }

  void play_on(Micros elapsed) {
    // A day's game is the same for everyone.
    const int usual_speed = plan().daily() ? 100 : settings()[Setting::speed];
    const int speed = speed_ ? speed_->percent() : usual_speed;
    for (const PartPtr& part : parts_) part->before_advance(elapsed);
    advance_aloud(run(), context().mixer, elapsed, speed, [this](Events events) {
      in_hand_->referee.observe(run(), events);
      for (const PartPtr& part : parts_) part->after_tick(events);
      if (!in_hand_->seated.replay) context().ring_for(events);
      if (in_hand_->seated.people) context().vibrate_for(events);
    });
    in_hand_->referee.advance(elapsed, speed, run());
  }

  /// Closes the game if it has been taken up somewhere else, and says so.
  bool gives_way(Micros elapsed) {
    since_looking_ += elapsed;
    if (since_looking_ < time_between_looks) return false;
    since_looking_ = {};
    if (!in_hand_->referee.is_taken()) return false;
    if (context().navigation.top_id() == pause_menu_) close();
    replace(announcement(tr("OPEN ELSEWHERE"),
                         tr("This game has been continued or ended in another tab or window, so it is closed here.")));
    return true;
  }

  void skip_show() {
    if (run().in_show()) context().mixer.hush();
    run().skip_show();
  }

  std::string usual_caption() const {
    if (const std::size_t length = game().series_length(); length > 0) {
      const std::size_t place = static_cast<std::size_t>(game().status().level - 1) % length;
      return tr("{0} of {1}: {2}", place + 1, length, first_characters(game().maze()->plan().name, longest_name));
    }
    return plan().lineup.player ? tr("The {0} bot is playing", tr(plan().lineup.player->name)) : "";
  }

  void pause() {
    const auto leave_game = [this] { give(Command::leave); };
    std::vector<Item> items{action(tr("Go on"), "play")};
    std::for_each(parts_.rbegin(), parts_.rend(), [&](const PartPtr& part) { part->offer(items); });
    if (!uses_own_mazes(game().setup()) && !plan().is<mode::Trial>())
      items.push_back(maze_keeping_item(context(), game()));
    add_help_and_settings(items, context(), game().setup());
    items.push_back(action(tr("Leave this game"), "cross", leave_game));
    save_now();
    Page page;
    compose(page);
    Facts facts = house_facts(game().setup());
    facts.push_back({tr("Seed"), concat(game().seed())});
    open(route::Dialog{.title = tr("PAUSED"),
                       .items = std::move(items),
                       .behind = *page.scene(),
                       .facts = std::move(facts),
                       .notes = key_to_badges(game().setup()),
                       .way_out = leave_game});
    pause_menu_ = context().navigation.top_id();
    sound(MenuSound::back);
  }

  std::unique_ptr<GameInHand> in_hand_;
  std::vector<PartPtr> parts_;
  std::optional<SpeedControl> speed_;  ///< Where the player chooses it here.
  int pause_menu_ = 0;                 ///< Its screen's number.
  Micros since_looking_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Board& route) {
  const Opening opening{route.plan, route.timeline ? *route.timeline : route.plan.start(context.settings().games)};
  return std::make_unique<BoardScreen>(context, opening, route);
}

ScreenPtr screen_for(Context& context, const route::Continue& route) {
  if (!route.has_its_players) context.seating = Seating();
  return std::make_unique<BoardScreen>(context, continue_game(context.store, route.game), route::Board{});
}

}  // namespace wakka
