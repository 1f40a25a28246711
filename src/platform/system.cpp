#include "platform/system.hpp"

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include <cstdlib>
#include <ctime>
#include <random>

namespace wakka {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

int process_id() {
#ifdef _WIN32
  return _getpid();
#else
  return ::getpid();
#endif
}

bool may_have_a_desktop() {
#ifdef __linux__
  return !environment_variable("DISPLAY").empty() || !environment_variable("WAYLAND_DISPLAY").empty();
#else
  return true;
#endif
}

std::uint32_t random_seed() { return std::random_device()(); }

std::chrono::minutes utc_offset() {
  using namespace std::chrono;
  const std::time_t now = std::time(nullptr);
  std::tm local{};
#ifdef _WIN32
  ::localtime_s(&local, &now);
#else
  ::localtime_r(&now, &local);
#endif
  const sys_days date = year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  return round<minutes>(date + hours(local.tm_hour) + minutes(local.tm_min) + seconds(local.tm_sec) -
                        system_clock::from_time_t(now));
}

std::chrono::sys_days today_in_utc() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace wakka
