#include "platform/system.hpp"

#include <poll.h>
#include <unistd.h>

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

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

bool wait_for_input(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  ::poll(&input, 1, milliseconds);
  return (input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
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
  ::localtime_r(&now, &local);
  std::array<char, 32> text{};
  const std::size_t length = std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S-", &local);
  return concat(std::string_view(text.data(), length), hexadecimal(random_seed(), 6));
}

std::chrono::sys_days today_in_utc() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace wakka
