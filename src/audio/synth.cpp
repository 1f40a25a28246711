#include "audio/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "core/assets.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

enum class Wave : std::uint8_t { square, pulse, triangle, sine, bell, noise };
constexpr std::array<std::string_view, 6> wave_names{"square", "pulse", "triangle", "sine", "bell", "noise"};

struct Note {
  double first_hz = 0;  ///< 0 for a rest.
  double last_hz = 0;
  int samples = 0;
};

/// Hertz, a note such as `F#4`, or `s` and a number of semitones above middle C.
double hertz_of(std::string_view pitch) {
  if (pitch == "-") return 0;
  if (const auto hertz = parse_number(pitch)) return *hertz;
  int semitones = 0;
  if (pitch.starts_with('s')) {
    semitones = asset_number(pitch.substr(1));
  } else {
    const int in_octave =
        static_cast<int>(std::string_view("C D EF G A B").find(pitch.front())) + (pitch.size() > 2 ? 1 : 0);
    semitones = 12 * (asset_number(pitch.substr(pitch.size() - 1)) - 4) + in_octave;
  }
  return 261.63 * std::exp2(semitones / 12.0);
}

std::vector<Note> read_notes(std::span<const std::string_view> words) {
  std::vector<Note> notes;
  int samples = 0;
  for (const std::string_view word : words) {
    const auto parts = split(word, '/');
    if (parts.size() > 1) samples = asset_number(parts[1]) * sample_rate / 1000;
    const auto pitches = split(parts[0], '>');
    notes.push_back({hertz_of(pitches.front()), hertz_of(pitches.back()), samples});
  }
  return notes;
}

/// Rounds off a jump at phase 0, which would otherwise alias into a harsh buzz (the polyBLEP method).
double softened_edge(double phase, double step) {
  if (phase < step) return -std::pow(1 - phase / step, 2);
  if (phase > 1 - step) return std::pow(1 + (phase - 1) / step, 2);
  return 0;
}

double sample_of(Wave wave, double cycles, double step) {
  const double phase = cycles - std::floor(cycles);
  const double angle = 2 * std::numbers::pi * phase;
  if (wave == Wave::sine) return std::sin(angle);
  if (wave == Wave::bell) return 0.8 * std::sin(angle) + 0.2 * std::sin(3 * angle);
  if (wave == Wave::triangle) return 4 * std::abs(std::abs(phase - 0.25) - 0.5) - 1;
  if (wave == Wave::noise) return static_cast<double>(scramble(static_cast<std::uint64_t>(cycles * 4)) % 200) / 100 - 1;
  const double duty = wave == Wave::square ? 0.5 : 0.25;
  const double since_fall = phase < duty ? phase - duty + 1 : phase - duty;
  return 0.6 * ((phase < duty ? 1 : -1) + softened_edge(phase, step) - softened_edge(since_fall, step) + 1 - 2 * duty);
}

double envelope(Wave wave, int at, int samples) {
  constexpr double ramp = sample_rate * 0.003;  // Long enough not to click.
  const double through = static_cast<double>(at) / samples;
  const double sustain = wave == Wave::square ? 1 : 1 - 0.35 * through;
  const double fade = wave == Wave::bell || wave == Wave::noise ? std::exp(-3.5 * through) : sustain;
  return fade * std::min({1.0, at / ramp, (samples - at) / ramp});
}

}  // namespace

void add_voice(Clip& clip, std::string_view score, bool loops) {
  const std::vector<std::string_view> words = words_of(score);
  const auto wave = asset_word<Wave>(wave_names, words.at(0));
  const double volume = asset_number(words.at(1)) / 100.0 * 32767;
  const std::vector<Note> notes = read_notes(std::span(words).subspan(2));

  double all_cycles = 0;
  for (const Note& note : notes) all_cycles += (note.first_hz + note.last_hz) / 2 * note.samples / sample_rate;
  const double tuning = loops ? std::round(all_cycles) / all_cycles : 1;

  std::size_t next = 0;
  double cycles = 0;
  for (const Note& note : notes) {
    clip.resize(std::max(clip.size(), next + static_cast<std::size_t>(note.samples)));
    for (int at = 0; at < note.samples; ++at, ++next) {
      if (note.first_hz == 0) continue;
      const double step = tuning * std::lerp(note.first_hz, note.last_hz, (at + 0.5) / note.samples) / sample_rate;
      const double sample = volume * sample_of(wave, cycles, step) * (loops ? 1 : envelope(wave, at, note.samples));
      clip[next] = static_cast<std::int16_t>(std::clamp(clip[next] + sample, -32767.0, 32767.0));
      cycles += step;
    }
  }
}

}  // namespace wakka
