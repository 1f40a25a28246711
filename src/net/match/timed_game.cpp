#include "net/match/timed_game.hpp"

#include "core/fields.hpp"
#include "games/contest/versus.hpp"

namespace wakka::net {
namespace {

bool is_in_a_round(const Game& game) {
  return game.contest() != nullptr && game.contest()->phase == Contest::Phase::play;
}

}  // namespace

TimedGame::TimedGame(Game game, Micros start)
    : game_(std::move(game)), since_(start), due_(start + game_.duration()), waits_(game_.versus() == nullptr) {
  if (waits_) due_ += versus::countdown_time;
}

TimedGame::Step TimedGame::step(Inputs inputs) {
  // In place of the wait for a first move, which would let one player stop their own clock.
  constexpr std::chrono::milliseconds time_to_get_ready{1200};
  constexpr Events decisive(Event::caught, Event::ghost_eaten, Event::second_ghost_eaten, Event::level_cleared,
                            Event::game_over);
  const bool was_in_a_round = is_in_a_round(game_);
  const Events events = game_.step(inputs);
  hash_of_sticks_ = hash_of(hash_of_sticks_, inputs.bits());
  waits_ = events.has(Event::life_started) && game_.info().waits_for_player && game_.versus() == nullptr;
  since_ = due_;
  due_ += game_.duration() + (waits_ ? time_to_get_ready : Micros{});
  return {events, events.has_any(decisive) || (was_in_a_round && !is_in_a_round(game_))};
}

/// It is cut to what three bytes of a message hold.
std::uint32_t TimedGame::fingerprint() const {
  return static_cast<std::uint32_t>(hash_of(game_.fingerprint(), hash_of_sticks_) % (1U << 21U));
}

}  // namespace wakka::net
