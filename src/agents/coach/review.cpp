#include "agents/coach/review.hpp"

#include "core/message.hpp"

namespace wakka {
namespace {

/// How far before a death the search goes back.
constexpr std::chrono::seconds look_back{10};

}  // namespace

std::string Chances::missed() const {
  return offered == 0 ? tr("none on offer") : tr("{0} of {1}", offered - taken, offered);
}

std::string reason_for_catch(const Game& game) {
  const std::size_t ghost = game.catcher();
  return tr(game.explain(ghost).activity.past, tr(game.info().ghost_names[ghost]));
}

void Review::work(std::int64_t ticks, std::size_t wanted) {
  constexpr int cost_of_reading = 4;  // In the ticks of a search.
  for (; !is_read_ && ticks > 0; ticks -= cost_of_reading) read_a_tick();
  while (is_read_ && !is_done() && ticks > 0) {
    const bool is_waited_for = wanted < deaths_.size() && !deaths_[wanted].is_judged;
    if (!search_ || (is_waited_for && wanted != searching_for_)) begin_search(is_waited_for ? wanted : 0);
    if (!search_->is_done()) ticks -= search_->work();
    if (!search_->is_done()) continue;
    deaths_[searching_for_].escape = search_->escape();
    deaths_[searching_for_].is_judged = true;
    ++judged_;
    search_.reset();
  }
}

void Review::read_a_tick() {
  is_read_ = timeline_.at_end() || game().status().over;
  if (is_read_) return;
  const std::int64_t tick = game().tick();
  const Events events = timeline_.replay();
  count_chances(events);
  if (!life_began_ && game().status().playing) life_began_ = tick;
  if (events.has(Event::caught))
    deaths_.push_back(
        {tick, life_began_.value_or(tick), time_, game().status().level, game().catcher(), reason_for_catch(game())});
  if (events.has(Event::life_started)) life_began_.reset();
  time_ += game().duration();
}

void Review::count_chances(Events events) {
  const std::optional<Corner> corner = game().last_corner();
  if (corner && corner->number != last_corner_) {
    ++corners_;
    frames_lost_ += corner->frames_lost;
  }
  last_corner_ = corner ? corner->number : 0;
  if (events.empty()) return;
  const int eaten = ghosts_eaten_in(events);
  if (events.has(Event::energizer_eaten) && !events.has(Event::level_cleared)) {
    const Cast cast = game().cast();
    ghosts_on_offer_ = static_cast<int>(
        std::ranges::count_if(cast.ghosts(), [](const Figure& ghost) { return ghost.edible && !ghost.indoors; }));
    ghosts_.offered += ghosts_on_offer_;
  }
  // A ghost that came out later, or is eaten twice, was on offer after all.
  ghosts_.offered += std::max(eaten - ghosts_on_offer_, 0);
  ghosts_on_offer_ = std::max(ghosts_on_offer_ - eaten, 0);
  ghosts_.taken += eaten;
  fruit_.offered += events.has(Event::fruit_appeared) ? 1 : 0;
  fruit_.taken += events.has(Event::fruit_eaten) ? 1 : 0;
}

void Review::begin_search(std::size_t wanted) {
  searching_for_ = wanted;
  while (deaths_[searching_for_].is_judged) ++searching_for_;
  const Death& death = deaths_[searching_for_];
  timeline_.seek(std::max(death.life_began, death.tick - ticks_for(look_back, game().tick_time())));
  search_.emplace(game(), inputs(game().tick(), death.tick + 1));
}

std::string Review::verdict_on(const Death& death) const {
  if (!death.is_judged) return tr("Looking for your last chance.");
  if (!death.escape)
    return tr("In the {0} seconds before, there was no way out that a person could take.", look_back.count());
  const int presses = death.escape->presses();
  return tr_n("Your last chance was {1} before the catch, and getting away takes {0} move.",
              "Your last chance was {1} before the catch, and getting away takes {0} moves.", presses,
              seconds_text((death.tick - death.escape->from) * game().tick_time()));
}

std::vector<std::pair<std::string, std::string>> Review::losses() const {
  std::vector<std::pair<std::string, std::string>> lines;
  if (corners_ > 0)
    lines.emplace_back(
        tr_n("Time lost at {0} corner", "Time lost at {0} corners", corners_),
        listed({tr_n("{0} frame", "{0} frames", frames_lost_), seconds_text(frames_lost_ * game().tick_time())}));
  lines.emplace_back(tr("Ghosts missed"), ghosts_.missed());
  lines.emplace_back(tr("Fruit missed"), fruit_.missed());
  return lines;
}

}  // namespace wakka
