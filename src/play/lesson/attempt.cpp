#include "play/lesson/attempt.hpp"

#include <algorithm>

namespace wakka {

Attempt::Attempt(const Exercise& exercise, const Game& start)
    : exercise_(&exercise),
      tick_time_(start.tick_time()),
      first_score_(start.status().score),
      last_corner_(start.last_corner().value_or(Corner{}).number) {}

void Attempt::observe(const Game& game, Events events) {
  ++ticks_;
  if (events.has(Event::caught)) {
    ending_ = Ending::caught;
    return;
  }
  const Cast cast = game.cast();
  const bool is_on_the_way = follow_way(cast.player().tile);
  if (flags_ < goal().flags.size() && tile_under(cast.player().spot) == goal().flags[flags_]) ++flags_;
  if (const auto corner = game.last_corner(); corner && corner->number != last_corner_) {
    last_corner_ = corner->number;
    if (!corner->after_standing) corners_.push_back(*corner);
  }
  count(game, cast, events);

  const bool has_escaped = goal().quantity == Quantity::kept && !cast.ghosts()[goal().ghost].indoors;
  const bool has_enough = goal().has_stars() && amount() >= (goal().race_to > 0 ? goal().race_to : goal().marks.back());
  if (has_enough || has_escaped || events.has(Event::level_cleared)) {
    ending_ = Ending::finished;
  } else if (goal().is_in_time && reached_ + 1 == exercise_->way.cells.size()) {
    ending_ = goal().is_in_time(game) ? Ending::finished : Ending::too_late;
  } else if ((goal().quantity == Quantity::tiles || goal().is_in_time) && !is_on_the_way) {
    ending_ = Ending::off_the_route;
  } else if (time() + tick_time_ > goal().limit) {
    ending_ = Ending::out_of_time;
  }
}

bool Attempt::has_succeeded() const {
  if (!has_ended()) return false;
  if (goal().has_stars()) return stars() > 0;
  return goal().is_in_time ? ending_ == Ending::finished : ending_ != Ending::caught;
}

bool Attempt::follow_way(Tile tile) {
  const Way& way = exercise_->way;
  const std::optional<std::size_t> place = way.place_of(tile, reached_);
  reached_ = place.value_or(reached_);
  // A turn that is missed by one cell can still be mended.
  return !way.cells.empty() && squared_distance(tile, way.cells[reached_]) <= 1;
}

void Attempt::count(const Game& game, const Cast& cast, Events events) {
  const auto one_if = [&](Event event) { return events.has(event) ? 1 : 0; };
  const auto is_at_home = [](const Figure& ghost) { return ghost.indoors && ghost.look != Look::eyes; };
  using enum Quantity;
  switch (goal().quantity) {
    case dots: counted_ += one_if(Event::dot_eaten) + one_if(Event::energizer_eaten); break;
    case points: counted_ = static_cast<int>(game.status().score - first_score_); break;
    case ghosts: counted_ += ghosts_eaten_in(events); break;
    case fruit: counted_ += one_if(Event::fruit_eaten); break;
    case flags: counted_ = static_cast<int>(flags_); break;
    case turns: counted_ = static_cast<int>(std::ranges::count_if(corners_, &Corner::is_early)); break;
    case tiles: counted_ = static_cast<int>(reached_); break;
    case kept: ++counted_; break;
    case stuck: counted_ += static_cast<int>(std::ranges::count_if(cast.ghosts(), is_at_home)); break;
    case nothing: break;
  }
}

int Attempt::amount() const {
  const bool is_time = goal().quantity == Quantity::kept || goal().quantity == Quantity::stuck;
  return is_time ? static_cast<int>(counted_ * tick_time_ / std::chrono::seconds(1)) : counted_;
}

int Attempt::stars() const {
  // A time counts as it is shown, to the nearest tenth of a second.
  const auto tenths = (time() + std::chrono::milliseconds(50)) / std::chrono::milliseconds(100);
  const auto is_met = [&](int mark) {
    return goal().race_to > 0 ? amount() >= goal().race_to && tenths <= mark : amount() >= mark;
  };
  return goal().has_stars() ? static_cast<int>(std::ranges::count_if(goal().marks, is_met)) : 0;
}

}  // namespace wakka
