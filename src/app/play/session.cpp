#include "app/play/session.hpp"

#include <utility>

#include "view/theme/theme.hpp"

namespace wakka {

Session::Session(Timeline timeline, Mixer* mixer)
    : timeline_(std::move(timeline)), mixer_(mixer), theme_(scene().theme) {
  if (game().tick() > 0) return;
  const Clip& tune = SoundBank::named(theme_).events[static_cast<std::size_t>(Event::game_started)];
  opening_left_ = opening_ = length_of(tune);
}

Events Session::advance(Micros elapsed, int speed_percent, const Source& source) {
  constexpr int fastest_with_sound = 200;
  const SoundBank& sounds = SoundBank::named(theme_);
  Mixer* const mixer = speed_percent <= fastest_with_sound ? mixer_ : nullptr;
  if (in_opening()) {
    if (!std::exchange(announced_, true) && mixer != nullptr) mixer->play(sounds, Events(Event::game_started));
    opening_left_ -= elapsed;
    return {};
  }
  Events happened;
  shown_for_ += elapsed * speed_percent / 100;
  while (shown_for_ >= game().duration() && !game().status().over) {
    const std::optional<Input> input = source();
    if (!input) {
      settle();
      return happened;
    }
    shown_for_ -= game().duration();
    const Events events = timeline_.play(*input);
    happened.add(events);
    if (mixer != nullptr) mixer->play(sounds, events);
  }
  if (mixer_ != nullptr) mixer_->set_ambience(sounds, mixer != nullptr ? scene().ambience : Ambience::silence);
  return happened;
}

/// Shows the present tick as it ends, which is how a still picture of it should look.
void Session::settle() {
  skip_opening();
  shown_for_ = game().duration();
  if (mixer_ != nullptr) mixer_->set_ambience(SoundBank::named(theme_), Ambience::silence);
}

void Session::seek(std::int64_t tick) {
  timeline_.seek(tick);
  settle();
}

void Session::step(Input input) {
  timeline_.play(input);
  settle();
}

void Session::restore(Timeline timeline) {
  timeline_ = std::move(timeline);
  settle();
}

Scene Session::scene() const {
  Scene scene;
  game().present(scene, std::min(shown_for_, game().duration()));
  if (!in_opening()) return scene;
  scene.banner = Banner::ready;
  // A theme with nothing to say before play draws its maze row by row instead.
  if (Theme::of(scene).ready_text.empty())
    scene.rows_drawn = 1 + static_cast<int>((opening_ - opening_left_) * scene.maze->height() / opening_);
  return scene;
}

}  // namespace wakka
