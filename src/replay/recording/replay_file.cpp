#include "replay/recording/replay_file.hpp"

#include "core/fields.hpp"
#include "core/message.hpp"
#include "replay/recording/input_runs.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view replay_magic = "WAKKA\r\n\x1A";
constexpr int newest_replay_format = 3;
constexpr std::size_t replay_header_size = replay_magic.size() + 2;
constexpr int checkpoint_spacing = 16;

/// The oldest that can hold the game, so that as many releases as possible can open it.
int format_for(const Setup& setup) {
  if (!setup.series.empty()) return 3;
  return setup.is_solo() ? 1 : 2;
}

std::uint64_t next_checksum(std::uint64_t before, char kind, std::string_view payload) {
  return hash_of(before, kind, payload);
}

bool has_checkpoint(std::int64_t tick, std::int64_t last_of_chunk) {
  return tick % checkpoint_spacing == 0 || tick == last_of_chunk;
}

Setup read_setup_chunk(std::string_view payload, int format) {
  if (payload.size() > text_limit.bytes()) throw Error(tr("its set-up is larger than {0}", text_limit.text()));
  Setup setup = setup_from_text(payload);
  if (format != format_for(setup))
    throw Error(tr("its seats or mazes do not belong in a replay of format {0}", format));
  return setup;
}

void read_play_chunk(Replay& replay, std::string_view payload) {
  ByteReader reader(payload);
  const std::int64_t first = std::ssize(replay.inputs);
  const std::int64_t last = first + reader.read<std::uint32_t>();
  if (last > max_recorded_ticks) throw Error(tr("it is longer than {0}", recording_limit_text()));
  while (std::ssize(replay.inputs) < last) read_run(reader, replay.inputs, format_for(replay.setup));
  for (std::int64_t tick = first + 1; tick <= last; ++tick) {
    if (has_checkpoint(tick, last))
      replay.checkpoints.push_back({static_cast<std::int32_t>(tick), reader.read<std::uint16_t>()});
  }
  if (std::ssize(replay.inputs) != last || reader.remaining() != 0)
    throw Error(tr("a part of it is not as long as it says"));
}

Replay decode(std::string_view bytes, bool only_setup) {
  if (!is_replay(bytes))
    throw Error(replay_magic.starts_with(bytes) ? tr("the file is empty or cut short")
                                                : tr("this is not a Wakka replay"));
  if (bytes.size() < replay_header_size) throw Error(tr("the file is cut short"));
  ByteReader reader(bytes.substr(replay_magic.size()));
  const int format = reader.read<std::uint8_t>();
  if (format < 1 || format > newest_replay_format) {
    throw Error(tr("this replay has format {0}, and this Wakka reads up to format {1}; it needs a newer Wakka", format,
                   newest_replay_format));
  }
  Replay replay{.finished = reader.read<std::uint8_t>() != 0};
  std::uint64_t checksum = hash_of(bytes.substr(0, replay_header_size));
  for (bool first = true;; first = false) {
    const std::size_t offset = bytes.size() - reader.remaining();
    const bool has_head = reader.remaining() >= 5;
    const char kind = has_head ? reader.read<char>() : '\0';
    const std::uint64_t length = has_head ? reader.read<std::uint32_t>() : 0;
    if (!has_head || reader.remaining() < length + 4) {
      if (!replay.finished && !first) return replay;  // A crash tore the last write.
      throw Error(tr("the file is cut short, or was altered, after byte {0}", offset));
    }
    const std::string_view payload = reader.take(static_cast<std::size_t>(length));
    checksum = next_checksum(checksum, kind, payload);
    if (reader.read<std::uint32_t>() != static_cast<std::uint32_t>(checksum) || first != (kind == 'S')) {
      throw Error(tr("the file is damaged or was altered: the part from byte {0} does not match its checksum", offset));
    }
    if (kind == 'S') replay.setup = read_setup_chunk(payload, format);
    if (only_setup) return replay;
    if (kind == 'P') read_play_chunk(replay, payload);
    if (kind == 'E' && reader.remaining() > 0) throw Error(tr("the file was altered: it goes on after its end"));
    if (kind == 'E') return replay;
  }
}

Replay decode_from(std::string_view source, std::string_view bytes, bool only_setup) {
  try {
    return decode(bytes, only_setup);
  } catch (const Error& error) {
    throw Error(source, ": ", error.what());
  }
}

}  // namespace

ReplayEncoder::ReplayEncoder(const Setup& setup, bool finished)
    : game_(setup),
      beginning_(concat(replay_magic, static_cast<char>(format_for(game_.setup())), finished ? '\1' : '\0')) {
  checksum_ = hash_of(beginning_);
  beginning_ += chunk('S', setup_to_text(game_.setup()));
}

std::string ReplayEncoder::chunk(char kind, std::string_view payload) {
  checksum_ = next_checksum(checksum_, kind, payload);
  ByteWriter writer;
  writer(kind, static_cast<std::uint32_t>(payload.size()), payload, static_cast<std::uint32_t>(checksum_));
  return writer.bytes();
}

std::string ReplayEncoder::add(std::span<const Inputs> inputs) {
  const std::int64_t first = ticks();
  ByteWriter fingerprints;
  for (const Inputs input : inputs) {
    if (game_.status().over) break;
    if (ticks() == max_recorded_ticks) throw Error(tr("a replay cannot be longer than {0}", recording_limit_text()));
    game_.step(input);
    if (has_checkpoint(ticks(), game_.status().over ? ticks() : first + std::ssize(inputs)))
      fingerprints(static_cast<std::uint16_t>(game_.fingerprint()));
  }
  ByteWriter writer;
  writer(static_cast<std::uint32_t>(ticks() - first));
  write_runs(writer, inputs.first(static_cast<std::size_t>(ticks() - first)), format_for(game_.setup()));
  return chunk('P', writer.bytes() + fingerprints.bytes());
}

std::string encode_replay(const Setup& setup, std::span<const Inputs> inputs) {
  ReplayEncoder encoder(setup, true);
  const std::string play = encoder.add(inputs);
  return encoder.beginning() + play + encoder.end();
}

bool is_replay(std::string_view bytes) { return bytes.starts_with(replay_magic); }

void require_room_for_replay(const Path& path) {
  require_writable(path);
  if (!holds_data(path) || extension_of(path) == "wakka") return;
  if (!is_replay(read_file(path, replay_limit)))
    throw Error(tr("{0}: this file is not a replay, so it is left as it is; choose a name that ends in .wakka",
                   display_name(path)));
}

Replay decode_replay(std::string_view bytes, std::string_view source) { return decode_from(source, bytes, false); }

Setup setup_of_replay(std::string_view bytes, std::string_view source) {
  return decode_from(source, bytes, true).setup;
}

Replay read_replay(const Path& path) { return decode_replay(read_file(path, replay_limit), display_name(path)); }

Game play_again(const Replay& replay, std::string_view source) {
  Game game(replay.setup);
  for (const auto [tick, fingerprint] : replay.checkpoints) {
    const std::int64_t agreed = game.tick();
    for (std::int64_t at = agreed; at < tick; ++at) game.step(replay.inputs[static_cast<std::size_t>(at)]);
    if (game.tick() != tick || static_cast<std::uint16_t>(game.fingerprint()) != fingerprint) {
      throw Error(tr("{0}: the game differs from the recording at tick {1}, the first check after tick {2}", source,
                     tick, agreed));
    }
  }
  return game;
}

}  // namespace wakka
