#include "app/common/items.hpp"
#include "app/together/screens.hpp"
#include "app/together/session.hpp"
#include "games/contest/versus.hpp"
#include "play/seats.hpp"

namespace wakka {
namespace {

/// A match online, for those who play it here and for those who watch. Its room opens and closes it.
class LiveScreen : public Screen {
 public:
  LiveScreen(Context& context, std::shared_ptr<Session> session)
      : Screen(context), session_(std::move(session)), match_(session_->client().match()), hands_(own().size()) {
    for (Hand& hand : hands_) hand.round = round_of(game());
    if (is_shared_by_two() && context.seating.size() != 2) context.seating = Seating(2);
    if (match_->is_race() && !own().empty()) followed_ = own().front();
  }

  void compose(Page& page) override {
    Scene& scene = page.show(board().scene());
    page[block::board].name = tr(game().info().title);
    page[block::board].moving = true;
    match_->is_race() ? show_the_race(page, scene) : show_who_is_who(page, scene);
    if (!session_->client().is_connected() && !match_->ending()) page[block::prompt] = tr("Reconnecting...");
    Buttons& hints = page[block::hints] = {{Command::back, tr("menu"), "pause"}};
    if (page.for_touch() && hands_.size() == 1 && board().is_steered_here()) {
      const Hand& hand = hands_.front();
      const Figure steered = scene.cast.all()[net::seat_of(game(), own().front())];
      page[block::pad] = thumb_pad(runs_alone() ? hand.steering.wish() : way_of(hand.pushed), steered.heading);
    }
    if (page.for_touch()) return;
    if (hands_.size() == 1) hints.insert(hints.begin(), {Command::steer, tr("steer")});
    if (host().has_sound) hints.push_back({Command::mute, tr("mute")});
    if (game().info().momentum == Momentum::stands_still && !host().reports_releases && !hands_.empty())
      hints.push_back({Command::confirm, tr("stand")});
  }

  Keymap keymap() const override {
    Keymap keymap = keymap_for(Keymap::Kind::play, game().info());
    keymap.is_shared = is_shared_by_two();
    return keymap;
  }

  bool press(const Press& press) override {
    if (press.direction()) {
      push(press);
    } else if (press.is(Command::confirm)) {
      for (Hand& hand : hands_) hand.steering.stop();
    } else if (press.is(Command::back) || press.is(Command::pause) || press.is(Command::exit) ||
               press.is(Command::leave)) {
      open_the_menu();
    } else {
      return false;
    }
    return true;
  }

  void release(const Press& press) override {
    for (Hand& hand : hands_) hand.steering.release(press.source);
  }

  void point(Pointing how, const Target& target) override {
    if (how == Pointing::press && target.tile && runs_alone())
      hands_.front().steering.go_to(game(), target.spot.value_or(centre_of(*target.tile)));
  }

  void lose_focus() override { take_up_the_keys(); }

  void resume() override {
    take_up_the_keys();
    session_->steer_from(context().navigation.top_id(),
                         [this](const Game& ahead, std::size_t player) { return steer(ahead, player); });
  }

  void leave() override { session_->steer_from(0, nullptr); }

  void advance(Micros elapsed) override {
    const Events events = match_->events_on(followed_);
    const SoundBank& sounds = SoundBank::named(game().info().name);
    context().mixer.play(sounds, events);
    const bool is_running = session_->client().is_connected() && !match_->ending();
    context().mixer.set_ambience(sounds, is_running ? board().scene().ambience : Ambience::silence);
    context().ring_for(events);
    if (board().is_steered_here()) context().vibrate_for(events);
    if (const int now = countdown(); std::exchange(last_count_, now) != now)
      sound(now > 0 ? MenuSound::move : MenuSound::choose);
    if (events.has_any(Events(Event::caught, Event::level_cleared)) && runs_alone()) hands_.front().steering.stop();
    if (match_->is_race()) follow_the_leader(elapsed);
  }

 private:
  /// One person's. A hunter's stick stays where it was last pushed.
  struct Hand {
    Steering steering;
    Input pushed = Input::none;
    int round = 0;
  };

  const std::vector<std::size_t>& own() const { return match_->own_players(); }
  const net::Prediction& board() const { return match_->boards()[followed_]; }
  const Game& game() const { return board().shown().game(); }
  bool is_shared_by_two() const { return hands_.size() > 1; }
  bool runs_alone() const {
    return hands_.size() == 1 && board().is_steered_here() && net::seat_of(game(), own().front()) == player_seat;
  }

  int countdown() const {
    if (match_->is_race()) return versus::count_for(match_->time_to_start());
    return versus::count_for(versus::time_to_start(*game().contest(), game().tick_time()));
  }

  /// With two at one device, a control that is nobody's takes the first vacant place.
  std::optional<std::size_t> hand_of(Control control) {
    if (!is_shared_by_two()) return hands_.empty() ? std::nullopt : std::optional<std::size_t>(0);
    Seating& seating = context().seating;
    if (seating.first_vacant() && !seating.owner_of(control) && control != Control{}) seating.join(control);
    return seating.user_of(control);
  }

  void push(const Press& press) {
    const std::optional<std::size_t> number = hand_of(press.control);
    if (!number) return;
    hands_[*number].pushed = wakka::push(press.direction());
    hands_[*number].steering.press({*press.direction(), press.source, press.latches, press.repeat});
  }

  void take_up_the_keys() {
    for (Hand& hand : hands_) hand.steering.forget_keys();
    for (const HeldPresses::Held& held : context().held.all()) {
      if (held.press.direction()) push(held.press);
    }
  }

  Input steer(const Game& ahead, std::size_t player) {
    Hand& hand = hands_[static_cast<std::size_t>(std::ranges::find(own(), player) - own().begin())];
    if (hand.round < round_of(ahead)) {
      hand = {.round = round_of(ahead)};
      take_up_the_keys();
    }
    if (net::seat_of(ahead, player) != player_seat) return hand.pushed;
    // What the runner taps during the countdown is kept for its end.
    if (ahead.contest() != nullptr && ahead.contest()->phase != Contest::Phase::play) return Input::none;
    return hand.steering.next(ahead, settings().on(Setting::turn_buffering));
  }

  /// The best of the others. Nothing if there is none.
  std::optional<std::size_t> best_other(bool must_be_playing) const {
    for (const std::size_t player : match_->ranking()) {
      if (player != followed_ && !(must_be_playing && match_->boards()[player].settled().game().status().over))
        return player;
    }
    return std::nullopt;
  }

  /// Whoever has no game of their own to play sees the best that is still going.
  void follow_the_leader(Micros elapsed) {
    const std::size_t best = best_other(true).value_or(followed_);
    const bool is_passed = !board().is_steered_here() && match_->score_of(best) > match_->score_of(followed_);
    stale_for_ = game().status().over || is_passed ? stale_for_ + elapsed : Micros{};
    if (stale_for_ < std::chrono::seconds(3) || match_->ending()) return;
    followed_ = best;
    stale_for_ = {};
  }

  void show_the_race(Page& page, Scene& scene) const {
    int ahead = 0;
    for (std::size_t player = 0; player < match_->boards().size(); ++player) {
      ahead += match_->score_of(player) > match_->score_of(followed_) ? 1 : 0;
      const net::Prediction& theirs = match_->boards()[player];
      if (player != followed_ && !theirs.shown().game().status().over)
        add_rival(scene, theirs.scene(), player_ink(player), tags_[player]);
    }
    const std::size_t rival = best_other(false).value_or(followed_);
    scene.board.high_score = match_->score_of(rival);
    const std::string standing =
        board().is_steered_here() ? lead_in_words(match_->score_of(followed_) - match_->score_of(rival), names_[rival])
                                  : tr("Watching {0}", names_[followed_]);
    page[block::caption] = listed({names_.size() > 2 ? concat('#', ahead + 1) : "", standing,
                                   clock_time(std::chrono::ceil<std::chrono::seconds>(match_->time_left()).count())});
    if (countdown() > 0) page[block::prompt] = concat(countdown());
    if (match_->ending() && !game().status().over) page[block::prompt] = tr("Time is up");
  }

  void show_who_is_who(Page& page, Scene& scene) const {
    const Contest& contest = *game().contest();
    if (contest.phase == Contest::Phase::starting && !own().empty()) {
      scene.marks.clear();
      for (const std::size_t player : own())
        scene.marks.push_back({Mark::Shape::ring, player_ink(player), scene.cast.all()[contest.seats[player]].spot});
    }
    for (std::size_t player = 0; player < names_.size(); ++player) {
      if (session_->client().is_away(match_->start().places[player]))
        scene.standings->players[player].detail = tr("away");
    }
    if (!is_shared_by_two()) {
      page[block::caption] = own().empty() ? tr("You are watching") : (runs_alone() ? tr("You run") : tr("You hunt"));
      return;
    }
    const Seating& seating = context().seating;
    std::vector<std::string> controls;
    for (std::size_t number = 0; number < hands_.size(); ++number) {
      const std::string name = names_[own()[number]];
      if (seating[number] != Control{}) controls.push_back(tr("{0}: {1}", name, seating.name_of_control(number)));
      if (seating.first_vacant() == number)
        page[block::prompt] =
            page.for_touch() ? tr("{0}: swipe on your half", name) : tr("{0}: steer with any free control", name);
    }
    page[block::caption] = listed(controls);
    for (const bool right : {false, true}) {
      if (const std::optional<std::size_t> number = seating.owner_of(Control::half(right));
          number && !seating.first_vacant())
        page[block::halves].push_back({.name = names_[own()[*number]], .ink = player_ink(own()[*number])});
    }
  }

  void open_the_menu() {
    const auto leave_room = [this] {
      session_->end(true);
      close();
      close();
    };
    std::vector<Item> items{action(tr("Go on"), "play")};
    add_help_and_settings(items, context(), game().setup());
    if (session_->client().is_host())
      items.push_back(action(tr("End the match for all"), "alert", [this] { session_->client().stop(); }));
    items.push_back(action(tr("Leave the room"), "cross", leave_room));
    open(route::Dialog{.title = tr("THE MATCH GOES ON"),
                       .items = std::move(items),
                       .notes = own().empty() ? Prose() : Prose{tr("A bot plays for you meanwhile.")},
                       .way_out = leave_room});
    sound(MenuSound::back);
  }

  std::shared_ptr<Session> session_;
  std::shared_ptr<const net::LiveMatch> match_;
  std::vector<std::string> names_ = net::names_of(match_->start().places);
  std::string tags_ = tags_for(names_);
  std::size_t followed_ = 0;  ///< The board on show.
  std::vector<Hand> hands_;
  int last_count_ = 0;
  Micros stale_for_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::LiveBoard& route) {
  return std::make_unique<LiveScreen>(context, route.session);
}

}  // namespace wakka
