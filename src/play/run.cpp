#include "play/run.hpp"

#include <utility>

#include "view/theme/theme.hpp"

namespace wakka {

Run::Run(Timeline timeline, Seats seats)
    : timeline_(std::move(timeline)), seats_(std::move(seats)), theme_(scene().theme) {}

void Run::play_opening() {
  const Clip& tune = SoundBank::named(theme_).events[static_cast<std::size_t>(Event::game_started)];
  show_left_ = show_length_ = length_of(tune);
}

void Run::play_show(std::string_view name) {
  if (name.empty()) return;
  show_ = name;
  show_left_ = show_length_ = Theme::named(theme_).shows.find(name)->second.length();
  announced_ = false;
}

std::optional<Inputs> Run::ask_the_seats() {
  Inputs inputs;
  for (const auto& seat : seats_) {
    if (!seat->steer(timeline_, inputs)) return std::nullopt;
  }
  return inputs;
}

Events Run::play(Inputs inputs) {
  const Events events = timeline_.play(inputs);
  for (const auto& seat : seats_) seat->hear(events);
  return events;
}

void Run::advance(Micros elapsed, int speed_percent, const Listener& listener) {
  stands_still_ = is_held_;
  if (is_held_) return;
  if (in_show()) {
    if (!std::exchange(announced_, true) && listener)
      listener(Events(in_opening() ? Event::game_started : Event::intermission));
    show_left_ -= elapsed;
    return;
  }
  for (const auto& seat : seats_) seat->prepare(*this);
  shown_for_ += elapsed * speed_percent / 100;
  while (is_at_rest() && !game().status().over && !has_stopped_ && !in_show()) {
    const std::optional<Inputs> inputs = ask_the_seats();
    stands_still_ = !inputs;
    if (stands_still_) break;
    shown_for_ -= game().duration();
    const Events events = play(*inputs);
    if (listener) listener(events);
  }
  if (stands_still()) shown_for_ = shown_for();
}

void Run::come_to_rest() {
  show_left_ = {};
  shown_for_ = game().duration();
}

void Run::seek(std::int64_t tick) {
  timeline_.seek(tick);
  come_to_rest();
}

Events Run::step() {
  const Inputs inputs = ask_the_seats().value_or(Inputs{});
  const Events events = play(inputs.player() == Input::none && !timeline_.at_end() ? timeline_.upcoming() : inputs);
  come_to_rest();
  return events;
}

Scene Run::scene() const {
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

void advance_aloud(Run& run, Mixer& mixer, Micros elapsed, int speed_percent, const Run::Listener& listener) {
  constexpr int fastest_with_sound = 200;
  const SoundBank& sounds = SoundBank::named(run.theme());
  const bool is_heard = speed_percent <= fastest_with_sound;
  run.advance(elapsed, speed_percent, [&](Events events) {
    if (is_heard) mixer.play(sounds, events);
    if (listener) listener(events);
  });
  const bool is_running = is_heard && !run.stands_still() && !run.in_show();
  mixer.set_ambience(sounds, is_running ? run.scene().ambience : Ambience::silence);
}

}  // namespace wakka
