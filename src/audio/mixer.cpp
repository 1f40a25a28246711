#include "audio/mixer.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace wakka {

void Mixer::play(const SoundBank& bank, Events events) {
  const int percent = favours_cues_ ? 25 : 100;
  std::ptrdiff_t wait = 0;
  if (events.has(Event::energizer_eaten)) ghosts_eaten_ = 0;
  for (std::size_t number = 0; number < bank.events.size(); ++number) {
    const auto event = static_cast<Event>(number);
    const Clip* clip = &bank.events[number];
    if (!events.has(event) || clip->empty()) continue;
    if (event == Event::dot_eaten && !bank.dot_eaten_again.empty()) {
      if (second_half_of_munch_) clip = &bank.dot_eaten_again;
      second_half_of_munch_ = !second_half_of_munch_;
    }
    if (event == Event::ghost_eaten && ghosts_eaten_++ > 0 && ghosts_rise_ && !bank.later_ghosts.empty())
      clip = &bank.later_ghosts[std::min(ghosts_eaten_ - 1, bank.later_ghosts.size()) - 1];
    if (bank.one_voice && wait == 0) send({});
    send({clip, -wait, {percent, percent}});
    if (bank.one_voice) wait += std::ssize(*clip);
  }
}

void Mixer::play(Cue cue, int height, int pan, int loudness) {
  const Clip& clip =
      SoundBank::named("menu").cues[3 * static_cast<std::size_t>(cue) + static_cast<std::size_t>(1 + height)];
  send({&clip, 0, {loudness * std::min(100 - pan, 100) / 100, loudness * std::min(100 + pan, 100) / 100}, true});
}

void Mixer::hush() {
  wanted_loop_ = nullptr;
  send({});
}

void Mixer::send(Voice voice) {
  const std::size_t slot = sent_;
  if (slot - received_ == queue_.size()) return;
  queue_[slot % queue_.size()] = voice;
  sent_ = slot + 1;
}

void Mixer::receive() {
  for (; received_ != sent_; ++received_) {
    const Voice voice = queue_[received_ % queue_.size()];
    const auto left_to_play = [](const Voice& old) {
      return old.clip == nullptr ? 0 : std::ssize(*old.clip) - old.position;
    };
    if (voice.clip == nullptr) std::ranges::replace_if(voices_, std::not_fn(&Voice::is_a_cue), Voice{});
    *std::ranges::min_element(voices_, {}, left_to_play) = voice;
  }
}

/// One loop fades out before the next fades in, so that the change does not click.
int Mixer::next_loop_sample() {
  constexpr int fade_samples = 128;
  const Clip* wanted = wanted_loop_.load(std::memory_order_acquire);
  loop_fade_ = std::clamp(loop_fade_ + (loop_.clip == wanted ? 1 : -1), 0, fade_samples);
  if (loop_fade_ == 0) loop_ = {wanted, 0};
  if (loop_.clip == nullptr || loop_.clip->empty()) return 0;
  loop_.position = (loop_.position + 1) % std::ssize(*loop_.clip);
  return loop_.clip->begin()[loop_.position] * loop_fade_ / fade_samples;
}

std::array<std::int16_t, 2> Mixer::next_pair() {
  const int loop = next_loop_sample();
  std::array sums{loop, loop};
  for (Voice& voice : voices_) {
    if (voice.clip == nullptr) continue;
    const int sample = voice.position >= 0 ? voice.clip->begin()[voice.position] : 0;
    sums = {sums[0] + sample * voice.percents[0] / 100, sums[1] + sample * voice.percents[1] / 100};
    if (++voice.position == std::ssize(*voice.clip)) voice = {};
  }
  const auto at_volume = [volume = volume_percent_.load()](int sum) {
    return static_cast<std::int16_t>(std::clamp(sum * volume / 100, -32767, 32767));
  };
  return {at_volume(sums[0]), at_volume(sums[1])};
}

void Mixer::render(std::span<std::int16_t> samples) {
  receive();
  for (std::int16_t& sample : samples) {
    const auto [left, right] = next_pair();
    sample = std::midpoint(left, right);
  }
}

void Mixer::render_stereo(std::span<std::int16_t> samples) {
  receive();
  for (; samples.size() >= 2; samples = samples.subspan(2)) std::ranges::copy(next_pair(), samples.begin());
}

}  // namespace wakka
