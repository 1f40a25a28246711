#pragma once

#include "agents/learning/task.hpp"

namespace wakka {

/// The standard library's hash is far quicker over pictures, but is not the same on every system.
enum class Hashing : std::uint8_t { quick, portable };

/// A hash of all that some environments say over many steps.
std::uint64_t digest_of(const TaskOptions& options, int threads, int steps = 30, Hashing hashing = Hashing::quick);

}  // namespace wakka
