#include "replay/recording/timeline.hpp"

#include <algorithm>

namespace wakka {

Timeline::Timeline(const Game& start, std::vector<Inputs> inputs)
    : game_(start), inputs_(std::move(inputs)), keyframes_{start} {}

Events Timeline::play(Inputs input) {
  constexpr std::size_t most_keyframes = 256;
  if (game_.status().over) {
    forget_future();
    return {};
  }
  if (!at_end() && upcoming() != input) forget_future();
  if (at_end()) inputs_.push_back(input);
  const Events events = game_.step(input);
  if (game_.tick() != std::ssize(keyframes_) * spacing_) return events;
  keyframes_.push_back(game_);
  if (keyframes_.size() > most_keyframes) {  // Memory stays flat: keep every second one.
    std::erase_if(keyframes_, [this](const Game& keyframe) { return keyframe.tick() % (2 * spacing_) != 0; });
    spacing_ *= 2;
  }
  return events;
}

void Timeline::seek(std::int64_t tick) {
  tick = std::clamp<std::int64_t>(tick, 0, length());
  const Game& nearest = keyframes_[std::min(static_cast<std::size_t>(tick / spacing_), keyframes_.size() - 1)];
  if (tick < game_.tick() || nearest.tick() > game_.tick()) game_ = nearest;
  while (game_.tick() < tick && !at_end()) replay();
}

void Timeline::forget_future() {
  inputs_.resize(static_cast<std::size_t>(game_.tick()));
  while (keyframes_.back().tick() > game_.tick()) keyframes_.pop_back();
}

}  // namespace wakka
