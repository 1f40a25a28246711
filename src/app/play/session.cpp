#include "app/play/session.hpp"

#include <utility>

#include "view/theme/theme.hpp"

namespace wakka {

Session::Session(Timeline timeline, Mixer* mixer)
    : timeline_(std::move(timeline)), mixer_(mixer), theme_(scene().theme) {
  const bool counts_down = game().contest() != nullptr && game().contest()->phase == Contest::Phase::starting;
  if (game().tick() > 0 || mixer == nullptr || counts_down) return;
  const Clip& tune = SoundBank::named(theme_).events[static_cast<std::size_t>(Event::game_started)];
  show_left_ = show_length_ = length_of(tune);
}

void Session::play_show(std::string_view name) {
  if (name.empty()) return;
  show_ = name;
  show_left_ = show_length_ = Theme::named(theme_).shows.find(name)->second.length();
  announced_ = false;
}

void Session::skip_show() {
  if (in_show() && mixer_ != nullptr) mixer_->hush();
  show_left_ = {};
}

Events Session::advance(Micros elapsed, int speed_percent, const Source& source, const AfterTick& after_tick) {
  constexpr int fastest_with_sound = 200;
  const auto sounds = [this]() -> const SoundBank& { return SoundBank::named(theme_); };  // Made on first use.
  Mixer* const mixer = speed_percent <= fastest_with_sound ? mixer_ : nullptr;
  if (in_show()) {
    if (!std::exchange(announced_, true) && mixer != nullptr)
      mixer->play(sounds(), Events(in_opening() ? Event::game_started : Event::intermission));
    show_left_ -= elapsed;
    return {};
  }
  Events happened;
  shown_for_ += elapsed * speed_percent / 100;
  while (shown_for_ >= game().duration() && !game().status().over) {
    const std::optional<Inputs> inputs = source();
    if (!inputs) {
      settle();
      return happened;
    }
    shown_for_ -= game().duration();
    const Events events = timeline_.play(*inputs);
    happened.add(events);
    if (after_tick) after_tick(events);
    if (mixer != nullptr) mixer->play(sounds(), events);
  }
  if (mixer_ != nullptr) mixer_->set_ambience(sounds(), mixer != nullptr ? scene().ambience : Ambience::silence);
  return happened;
}

void Session::settle() {
  show_left_ = {};
  shown_for_ = game().duration();
  if (mixer_ != nullptr) mixer_->set_ambience(SoundBank::named(theme_), Ambience::silence);
}

void Session::seek(std::int64_t tick) {
  timeline_.seek(tick);
  settle();
}

Events Session::step(Inputs inputs) {
  const Events events = timeline_.play(inputs);
  settle();
  return events;
}

void Session::restore(Timeline timeline) {
  timeline_ = std::move(timeline);
  settle();
}

Scene Session::scene() const {
  Scene scene;
  game().present(scene, shown_for());
  if (!in_show()) return scene;
  if (!in_opening()) {
    scene.screen.reset();
    scene.show = show_;
    scene.time = scene.show_time = show_length_ - show_left_;
    return scene;
  }
  scene.banner = Banner::ready;
  // A theme with nothing to say before play draws its maze row by row instead.
  if (Theme::of(scene).ready_text.empty())
    scene.rows_drawn = 1 + static_cast<int>((show_length_ - show_left_) * scene.maze->height() / show_length_);
  return scene;
}

}  // namespace wakka
