#include "replay/recording/input_runs.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace wakka {
namespace {

constexpr std::size_t longest_solo_run = 32;
constexpr std::size_t longest_seated_run = 255 + 2;
/// A run of one tick has no length, so that even five restless sticks fit the size limit for as long as a replay lasts.
constexpr unsigned length_follows = 0x8000;

Input stick_in(unsigned bits) {
  if (!is_action(bits % 8)) throw Error(tr("it holds an unknown input"));
  return static_cast<Input>(bits % 8);
}

void write_seated_run(ByteWriter& writer, Inputs inputs, std::size_t length) {
  writer(static_cast<std::uint16_t>(inputs.bits() | (length > 1 ? length_follows : 0)));
  if (length > 1) writer(static_cast<std::uint8_t>(length - 2));
}

}  // namespace

void write_runs(ByteWriter& writer, std::span<const Inputs> inputs, int format) {
  while (!inputs.empty()) {
    const std::size_t longest = std::min(inputs.size(), format == 1 ? longest_solo_run : longest_seated_run);
    std::size_t run = 1;
    while (run < longest && inputs[run] == inputs[0]) ++run;
    if (format == 1) {
      writer(static_cast<std::uint8_t>((run - 1) * 8 + static_cast<std::size_t>(inputs[0].player())));
    } else {
      write_seated_run(writer, inputs[0], run);
    }
    inputs = inputs.subspan(run);
  }
}

void read_run(ByteReader& reader, std::vector<Inputs>& inputs, int format) {
  if (format == 1) {
    const unsigned run = reader.read<std::uint8_t>();
    inputs.insert(inputs.end(), run / 8 + 1, stick_in(run));
    return;
  }
  const unsigned word = reader.read<std::uint16_t>();
  Inputs sticks;
  for (std::size_t seat = 0; seat < seat_count; ++seat) sticks.set(seat, stick_in(word >> (3 * seat)));
  inputs.insert(inputs.end(), (word & length_follows) != 0 ? reader.read<std::uint8_t>() + 2U : 1U, sticks);
}

}  // namespace wakka
