#include "platform/system.hpp"

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include <array>
#include <cstdlib>
#include <ctime>
#include <random>

#include "core/text.hpp"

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

std::string unique_stamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
#ifdef _WIN32
  ::localtime_s(&local, &now);
#else
  ::localtime_r(&now, &local);
#endif
  std::array<char, 32> text{};
  const std::size_t length = std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S-", &local);
  return concat(std::string_view(text.data(), length), hexadecimal(random_seed(), 6));
}

std::chrono::sys_days today_in_utc() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace wakka
