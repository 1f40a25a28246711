#include "app/together/contest_screen.hpp"

#include <utility>

#include "app/together/result_screen.hpp"
#include "games/contest/versus.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {

ContestScreen::ContestScreen(Shell& shell, const Launch& launch, Timeline timeline, const Path& continued)
    : PlayScreen(shell, launch, std::move(timeline), continued),
      round_(contest().round),
      second_score_id_(log().label().score_id + "-2") {
  Seating& seating = shell.seating();
  const Versus* versus = game().versus();
  const auto people = static_cast<std::size_t>(versus != nullptr ? versus->people() : 2);
  if (!continued.empty() && seating.size() != people) seating = Seating::from_text(log().label().controls);
  seating.keep_first(people);
  if (versus != nullptr && people > 1 && seating.size() < people) seating = Seating(people);
}

/// Nobody is ready in the middle of a chase, so a match that was stopped there counts down again.
void ContestScreen::resume() {
  PlayScreen::resume();
  if (game().versus() != nullptr && contest().phase == Contest::Phase::play) going_on_in_ = versus::countdown_time;
}

void ContestScreen::advance(Micros elapsed) {
  log().label().controls = shell().seating().to_text();
  if (!shell().seating().first_vacant()) going_on_in_ = std::max(going_on_in_ - elapsed, Micros{});
  if (const int now = countdown(); std::exchange(last_count_, now) != now)
    shell().sound(now > 0 ? MenuSound::move : MenuSound::choose);
  PlayScreen::advance(elapsed);
}

int ContestScreen::countdown() const {
  if (game().versus() == nullptr) return 0;
  return versus::count_for(going_on_in_ > Micros{} ? going_on_in_
                                                   : versus::time_to_start(contest(), game().tick_time()));
}

void ContestScreen::compose(Page& page) {
  PlayScreen::compose(page);
  if (!page.scene || !page.scene->standings || has_finished()) return;
  Standings& standings = *page.scene->standings;
  const Seating& seating = shell().seating();
  if (const auto vacant = seating.first_vacant()) {
    page.prompt = concat(standings.players[*vacant].name,
                         page.for_touch() ? ": swipe on your half" : ": steer with any free control");
    standings.news.clear();
  } else if (is_waiting() && !page.prompt.empty()) {
    const std::string control = seating.is_shared() ? "" : concat(" (", seating.name_of_control(contest().runner), ')');
    page.prompt = concat(standings.players[contest().runner].name, control, ": ", lower_case(page.prompt));
    standings.news.clear();
  } else if (game().versus() != nullptr) {
    page.prompt.clear();
    if (going_on_in_ > Micros{}) standings.news = {{"GET READY"}, {concat(countdown())}};
  }
  if (!seating.is_shared()) name_the_controls(page, standings);
}

void ContestScreen::name_the_controls(Page& page, Standings& standings) {
  const Seating& seating = shell().seating();
  std::erase_if(page.hints, [](const Button& hint) { return hint.command == Command::steer; });
  for (std::size_t player = 0; player < seating.size() && standings.is_versus(); ++player)
    standings.players[player].detail = seating.name_of_control(player);
  const auto left = seating.owner_of(Control::half(false));
  const auto right = seating.owner_of(Control::half(true));
  if (!left || !right) return;
  for (const std::size_t player : {*left, *right})
    page.halves.push_back({.name = standings.players[player].name, .ink = player_ink(player)});
}

std::optional<std::size_t> ContestScreen::player_for(const Press& press) {
  Seating& seating = shell().seating();
  if (seating.first_vacant() && !seating.owner_of(press.control) && press.control != Control{})
    seating.join(press.control);
  if (!seating.is_shared()) return seating.user_of(press.control);
  return game().versus() != nullptr ? 0 : contest().runner;
}

/// That command stops the runner in some games, which a hunter's pad must not do.
bool ContestScreen::press(const Press& press) {
  const std::optional<std::size_t> player = shell().seating().owner_of(press.control);
  const bool is_a_hunters = game().versus() != nullptr && player && *player != contest().runner;
  return (press.is(Command::confirm) && is_a_hunters && !has_finished()) || PlayScreen::press(press);
}

void ContestScreen::steer(const Press& press) {
  const std::optional<std::size_t> player = player_for(press);
  if (!player) return;
  pushed_[*player] = push(press.direction());
  if (*player == contest().runner) PlayScreen::steer(press);
}

/// A tap cannot be told from another person's short swipe, so only someone who steers alone can walk to a cell.
void ContestScreen::point(Pointing how, const Target& target) {
  const bool steers_alone = shell().seating().is_shared() && (game().versus() == nullptr || contest().runner == 0);
  if (steers_alone || has_finished() || session().in_show()) PlayScreen::point(how, target);
}

void ContestScreen::begin_round() {
  pushed_ = {};
  steering().stop();
  steering().forget_keys();
  if (game().versus() != nullptr) {
    PlayScreen::resume();  // Takes up the keys that are down.
  } else {
    wait_for_player();
  }
}

std::optional<Inputs> ContestScreen::next_inputs() {
  if (std::exchange(round_, contest().round) != contest().round) begin_round();
  if (shell().seating().first_vacant() || going_on_in_ > Micros{}) return std::nullopt;
  const Versus* versus = game().versus();
  if (versus == nullptr) return PlayScreen::next_inputs();

  Inputs inputs;
  for (std::size_t player = 0; player < static_cast<std::size_t>(versus->people()); ++player) {
    // What the runner taps during the countdown is kept for its end.
    if (player != contest().runner) {
      inputs.set(contest().seats[player], pushed_[player]);
    } else if (contest().phase == Contest::Phase::play) {
      inputs.set(player_seat, steering().next(game(), shell().settings().on(Setting::turn_buffering)));
    }
  }
  return bots().choose(game(), inputs);
}

/// Each score keeps that player's own game, so it can be raced and coached like any other.
void ContestScreen::keep_score() {
  if (!needs_scoring()) return;
  for (std::size_t player = 0; player < scores_.size(); ++player) {
    std::string initials = launch().initials[player];
    if (initials.empty()) initials = player == 0 ? shell().settings().initials : no_initials;
    if (initials == no_initials) initials = player_name(launch().setup, player);
    scores_[player] = enter_score(own_game(session().timeline(), player),
                                  player == 0 ? log().label().score_id : second_score_id_, initials);
  }
}

void ContestScreen::sum_up() {
  keep_score();
  shell().replace<ResultScreen>(ending(), scores_);
}

}  // namespace wakka
