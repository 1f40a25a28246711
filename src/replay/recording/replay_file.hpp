#pragma once

// A `.wakka` file is a header and then chunks, each with a checksum that covers all before it. docs/formats.md has the
// bytes.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "replay/recording/result.hpp"

namespace wakka {

struct Checkpoint {
  std::int32_t tick;
  std::uint16_t fingerprint;
};

struct Replay {
  Setup setup;
  std::vector<Inputs> inputs;
  std::vector<Checkpoint> checkpoints;
  bool finished = true;  ///< False if the program that recorded it was cut off.
};

/// Makes the bytes of a replay piece by piece, so that a game can be saved as it goes.
class ReplayEncoder {
 public:
  /// `finished` promises that `end` will be called.
  ReplayEncoder(const Setup& setup, bool finished);

  const std::string& beginning() const { return beginning_; }
  std::int64_t ticks() const { return game_.tick(); }
  /// The bytes for the next inputs.
  std::string add(std::span<const Inputs> inputs);
  std::string end() { return chunk('E', ""); }

 private:
  std::string chunk(char kind, std::string_view payload);

  Game game_;
  std::uint64_t checksum_ = 0;
  std::string beginning_;
};

std::string encode_replay(const Setup& setup, std::span<const Inputs> inputs);
inline std::string encode_replay(const Setup& setup, const std::vector<Input>& player) {
  return encode_replay(setup, as_inputs(player));
}

bool is_replay(std::string_view bytes);
/// Throws an `Error` unless a replay can be written there without destroying a file of another kind.
void require_room_for_replay(const Path& path);
/// `source` names the file in errors.
Replay decode_replay(std::string_view bytes, std::string_view source);
/// Reads only the beginning.
Setup setup_of_replay(std::string_view bytes, std::string_view source);
Replay read_replay(const Path& path);

/// Plays a replay again. Throws an `Error` that names the first checked tick at which it goes differently.
Game play_again(const Replay& replay, std::string_view source);
inline Result verify(const Replay& replay, std::string_view source) {
  return result_of(play_again(replay, source), Outcome::out_of_input);
}

}  // namespace wakka
