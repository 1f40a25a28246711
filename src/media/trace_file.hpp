#pragma once

#include <functional>

#include "platform/files.hpp"
#include "replay/trace/trace.hpp"

namespace wakka {

/// Hands out a file piece by piece, unpacked if it is gzipped. "-" is standard input.
void read_maybe_gzipped(const Path& path, const std::function<void(std::string_view)>& take);

TraceInput read_trace_file(const Path& path);

}  // namespace wakka
