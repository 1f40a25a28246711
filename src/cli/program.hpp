#pragma once

namespace wakka {

/// The whole command line. Returns the exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.
int run_program(int count, const char* const* arguments);

}  // namespace wakka
