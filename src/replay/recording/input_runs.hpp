#pragma once

// The sticks of a replay as bytes. docs/formats.md has both forms.

#include <span>
#include <vector>

#include "core/fields.hpp"
#include "core/inputs.hpp"

namespace wakka {

/// Format 1 holds only the player's stick.
void write_runs(ByteWriter& writer, std::span<const Inputs> inputs, int format);
/// Adds one run.
void read_run(ByteReader& reader, std::vector<Inputs>& inputs, int format);

}  // namespace wakka
