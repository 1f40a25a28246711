#pragma once

#include <array>
#include <atomic>
#include <span>

#include "audio/sound_bank.hpp"

namespace wakka {

/// Turns events into samples. One thread may give it things to play while another renders; neither ever waits for
/// the other, so starting a sound cannot delay a tick.
class Mixer {
 public:
  // For the game's thread.
  void play(const SoundBank& bank, Events events);
  void play(MenuSound sound) { send({&SoundBank::named("menu").menu[static_cast<std::size_t>(sound)]}); }
  /// `height` is -1, 0 or 1, `pan` is from -100 for the left to 100, and `loudness` is in percent.
  void play(Cue cue, int height, int pan, int loudness);
  void set_ambience(const SoundBank& bank, Ambience ambience) {
    wanted_loop_ = favours_cues_ ? nullptr : &bank.ambiences[static_cast<std::size_t>(ambience)];
  }
  /// Then a game's own sounds are softer, and it has no siren, so that cues can be heard.
  void favour_cues(bool on) { favours_cues_ = on; }
  /// Whether each ghost of an energizer sounds higher than the last.
  void let_ghosts_rise(bool on) { ghosts_rise_ = on; }
  /// Stops everything.
  void hush();
  void set_volume(int percent) { volume_percent_ = percent; }

  // For the sound thread.
  void render(std::span<std::int16_t> samples);
  /// Left and right samples in turn.
  void render_stereo(std::span<std::int16_t> samples);

 private:
  struct Voice {
    const Clip* clip = nullptr;             ///< In the queue, null stops all voices.
    std::ptrdiff_t position = 0;            ///< Negative while it waits for its turn.
    std::array<int, 2> percents{100, 100};  ///< Left and right.
    bool is_a_cue = false;                  ///< It is too short to need stopping.
  };

  void send(Voice voice);
  void receive();
  int next_loop_sample();
  std::array<std::int16_t, 2> next_pair();

  // A ring that one thread writes and the other reads. When it is full, sounds are dropped.
  std::array<Voice, 64> queue_;
  std::atomic<std::size_t> sent_ = 0;
  std::atomic<std::size_t> received_ = 0;
  std::atomic<const Clip*> wanted_loop_ = nullptr;
  std::atomic<int> volume_percent_ = 100;

  bool favours_cues_ = false;
  bool ghosts_rise_ = true;
  std::size_t ghosts_eaten_ = 0;  ///< Since the last energizer.
  bool second_half_of_munch_ = false;

  std::array<Voice, 8> voices_;
  Voice loop_;
  int loop_fade_ = 0;
};

}  // namespace wakka
