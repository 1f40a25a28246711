#include "media/export.hpp"

#include "core/fields.hpp"
#include "media/pictures.hpp"
#include "play/seats.hpp"
#include "replay/trace/trace.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

constexpr Micros export_frame_time{40'000};
constexpr Micros tail_time{1'000'000};

Run run_of(const Replay& replay, std::int64_t from, std::int64_t to) {
  const auto seat = std::make_shared<ReplaySeat>();
  seat->last_tick = to;
  Run run(Timeline(Game(replay.setup), replay.inputs), {seat});
  run.seek(from);
  return run;
}

/// Runs the chosen stretch as the app would, calling `take` after each `slice` of time.
void play_in_slices(const Replay& replay, const Export& job, Mixer* mixer, Micros slice,
                    const std::function<void(const Run&)>& take) {
  Run run = run_of(replay, job.from, job.to);
  const Game& game = run.game();
  // A game that ends gets a moment for its last picture and sound.
  for (Micros after_the_end{};
       game.tick() < job.to || (game.status().over && after_the_end < game.duration() + tail_time);) {
    mixer == nullptr ? run.advance(slice, 100) : advance_aloud(run, *mixer, slice, 100);
    if (game.status().over) after_the_end += slice;
    take(run);
    job.progress(game.tick() - job.from, job.to - job.from);
  }
}

void export_png(const Replay& replay, const Export& job, const FileWriter& file) {
  Image image;
  ScenePainter().paint(image, run_of(replay, job.to, job.to).scene());
  file.write(encode_png(enlarged(image, job.scale)));
}

void export_gif(const Replay& replay, const Export& job, const FileWriter& file) {
  ScenePainter painter;
  Image image;
  painter.paint(image, run_of(replay, job.from, job.to).scene());
  GifWriter gif(file, {image.width() * job.scale, image.height() * job.scale});
  if (job.from == job.to) gif.add(enlarged(image, job.scale), 100);
  play_in_slices(replay, job, nullptr, export_frame_time, [&](const Run& run) {
    painter.paint(canvas_of(image), run.scene());
    gif.add(enlarged(image, job.scale), to_millis(export_frame_time) / 10);
  });
  gif.finish();
}

std::string wav_header(std::uint32_t data_bytes) {
  using std::string_view, std::uint16_t, std::uint32_t;
  ByteWriter writer;
  writer(string_view("RIFF"), data_bytes + 36, string_view("WAVEfmt "), uint32_t{16}, uint16_t{1}, uint16_t{1},
         uint32_t{sample_rate}, uint32_t{2 * sample_rate}, uint16_t{2}, uint16_t{16}, string_view("data"), data_bytes);
  return writer.bytes();
}

void export_wav(const Replay& replay, const Export& job, const FileWriter& file) {
  constexpr Micros slice{10'000};
  std::array<std::int16_t, sample_rate / 100> samples{};
  // The header states the length, so a silent run measures it first.
  std::uint64_t bytes = 0;
  Export silent = job;
  silent.progress = [&job](std::int64_t /*done*/, std::int64_t total) { job.progress(0, total); };
  play_in_slices(replay, silent, nullptr, slice, [&](const Run&) { bytes += sizeof(samples); });
  if (bytes > 0xFFFF'FF00) throw Error("a WAV file holds at most 13 hours; choose a part with --from and --to");

  file.write(wav_header(static_cast<std::uint32_t>(bytes)));
  Mixer mixer;
  play_in_slices(replay, job, &mixer, slice, [&](const Run&) {
    mixer.render(samples);
    ByteWriter writer;
    writer(samples);
    file.write(writer.bytes());
  });
}

void export_trace(const Replay& replay, const Export& job, const FileWriter& file) {
  if (job.from != 0) throw UsageError("a trace always begins at tick 0; leave out --from");
  std::int64_t rows = 0;
  write_trace({replay.setup, {replay.inputs.begin(), replay.inputs.begin() + job.to}}, [&](std::string_view text) {
    file.write(text);
    rows += std::ranges::count(text, '\n');
    job.progress(std::min(rows, job.to), job.to);
  });
}

}  // namespace

void export_replay(const Replay& replay, Export job, const FileWriter& file) {
  job.to = std::min<std::int64_t>(job.to, std::ssize(replay.inputs));
  if (job.from > job.to) throw UsageError("--from ", job.from, " is past the last tick to export, ", job.to);
  for (const auto& [extension, write] :
       {std::pair{"png", &export_png}, {"gif", &export_gif}, {"wav", &export_wav}, {"tsv", &export_trace}}) {
    if (extension_of(file.path()) != extension) continue;
    write(replay, job, file);
    return;
  }
  throw UsageError(display_name(file.path()), ": the output's name must end in .png, .gif, .wav or .tsv");
}

}  // namespace wakka
