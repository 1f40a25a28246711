#include "net/client/prediction.hpp"

namespace wakka::net {
namespace {

Cast cast_at(const TimedGame& timed, Micros time) {
  Scene scene;
  timed.game().describe(scene, timed.shown_for(time));
  return scene.cast;
}

}  // namespace

Prediction::Prediction(const TimedGame& first, const std::vector<std::size_t>& own_players)
    : first_(first), settled_(first), timeline_(first.game()), shown_(first) {
  for (const std::size_t player : own_players) own_.push_back({player});
}

bool Prediction::settle(const Settled& ticks) {
  constexpr std::chrono::milliseconds still_worth_hearing{500};
  TimedGame game = settled_;
  std::vector<std::pair<Micros, Events>> unheard;
  for (const auto& [inputs, count] : ticks.runs) {
    for (int left = count; left > 0; --left) {
      const std::int64_t tick = game.game().tick();
      if (game.game().status().over || tick == Settled::most_ticks) return false;
      const auto [events, is_decisive] = game.step(inputs);
      if (!events.empty() && tick >= (is_decisive ? timeline_.length() : heard_up_to_))
        unheard.emplace_back(game.since(), events);
    }
  }
  if (game.fingerprint() != ticks.fingerprint) return false;

  timeline_.seek(settled_.game().tick());
  for (const auto& [inputs, count] : ticks.runs) {
    for (int left = count; left > 0; --left) timeline_.play(latest_ = inputs);
  }
  timeline_.forget_future();
  for (const auto& [time, events] : unheard) {
    if (game.since() - time < still_worth_hearing) unheard_.add(events);
  }
  settled_ = std::move(game);
  heard_up_to_ = std::max(heard_up_to_, timeline_.length());
  for (Own& own : own_) {
    while (own.changes.size() > 1 && own.changes[1].tick <= timeline_.length()) own.changes.erase(own.changes.begin());
  }
  has_news_ = true;
  return true;
}

void Prediction::start_again() {
  settled_ = first_;
  for (Own& own : own_) own.changes.clear();
  asked_up_to_ = 0;
}

Prediction::News Prediction::advance(Micros present, const Steer& steer) {
  constexpr Micros time_to_slide{80'000};  // Each such time takes about two thirds off.
  News news{std::exchange(unheard_, {})};
  for (Own& own : own_) {
    if (!steer) own.changes.clear();
  }
  if (std::exchange(has_news_, false)) slide_to(guess(shown_at_, {}, news));
  const Micros elapsed = std::clamp(present - std::exchange(shown_at_, present), Micros{}, time_to_slide);
  const auto kept = static_cast<int>(100 * (time_to_slide - elapsed) / time_to_slide);
  for (Spot& slide : slides_) slide = {slide.x * kept / 100, slide.y * kept / 100};
  shown_ = guess(present, steer, news);
  return news;
}

TimedGame Prediction::guess(Micros time, const Steer& steer, News& news) {
  constexpr std::chrono::seconds longest_guess{1};
  TimedGame ahead = settled_;
  TimedGame shown = settled_;
  bool is_held = false;
  while (ahead.has_a_tick_by(std::min(time, settled_.due() + longest_guess))) {
    const std::int64_t tick = ahead.game().tick();
    if (steer && tick >= asked_up_to_) ask(ahead.game(), steer, news);
    const auto [events, is_decisive] = ahead.step(sticks_for(ahead.game()));
    is_held = is_held || is_decisive;
    if (is_held) continue;
    shown = ahead;
    if (tick >= heard_up_to_) news.events.add(events);
    heard_up_to_ = std::max(heard_up_to_, tick + 1);
  }
  return shown;
}

void Prediction::ask(const Game& game, const Steer& steer, News& news) {
  asked_up_to_ = game.tick() + 1;
  for (Own& own : own_) {
    const StickChange change{.player = own.player, .tick = game.tick(), .stick = steer(game, own.player)};
    if (!own.changes.empty() && own.changes.back().stick == change.stick) continue;
    own.changes.push_back(change);
    news.changes.push_back(change);
  }
}

Inputs Prediction::sticks_for(const Game& game) const {
  Inputs inputs = latest_;
  for (const Own& own : own_) {
    for (const StickChange& change : own.changes) {
      if (change.tick <= game.tick()) inputs.set(seat_of(game, own.player), change.stick);
    }
  }
  return inputs;
}

void Prediction::slide_to(const TimedGame& corrected) {
  // Further than this, a figure has gone through a tunnel or back to its start.
  constexpr int furthest = 5 * spots_per_cell;
  const Cast before = cast_at(shown_, shown_at_);
  const Cast after = cast_at(corrected, shown_at_);
  for (std::size_t seat = 0; seat <= std::min(before.ghosts().size(), after.ghosts().size()); ++seat) {
    const Spot slide = slides_[seat] + before.all()[seat].spot - after.all()[seat].spot;
    slides_[seat] = std::max(std::abs(slide.x), std::abs(slide.y)) > furthest ? Spot{} : slide;
  }
}

Scene Prediction::scene() const {
  Scene scene;
  shown_.game().present(scene, shown_.shown_for(shown_at_));
  for (std::size_t seat = 0; seat <= scene.cast.ghosts().size(); ++seat) {
    Spot& spot = scene.cast.all()[seat].spot;
    spot = spot + slides_[seat];
  }
  if (shown_.is_waiting(shown_at_)) scene.banner = Banner::ready;
  return scene;
}

}  // namespace wakka::net
