#pragma once

// What the program asks of the system that it runs on, apart from files, the console, signals and threads.

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/time.hpp"

namespace wakka {

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

/// The tags of those that the user reads, the best first.
std::vector<std::string> system_languages();

int process_id();

/// A program usually starts with room for only 1,024 files and sockets. This takes all that it may have.
void allow_many_open_files();

/// False where there is plainly no desktop to open a window on, as in a login over SSH.
bool may_have_a_desktop();

/// A different one each time.
std::uint32_t random_seed();

/// By a clock that never goes back.
Micros steady_time();

/// How far the local clock is ahead of UTC.
std::chrono::minutes utc_offset();
std::chrono::sys_days today_in_utc();

}  // namespace wakka
