#include "platform/system.hpp"

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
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

std::vector<std::string> system_languages() {
  std::vector<std::string> tags;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (tags.empty() && !environment_variable(name).empty()) tags.emplace_back(environment_variable(name));
  }
  // As in gettext, a list in LANGUAGE comes first, but the C locale asks for no translation.
  if (!tags.empty() && (tags.front() == "C" || tags.front() == "POSIX")) return {};
  const std::vector<std::string_view> list = split(environment_variable("LANGUAGE"), ':');
  tags.insert(tags.begin(), list.begin(), list.end());
#ifdef _WIN32
  std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
  ::GetLocaleInfoA(::GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(), LOCALE_NAME_MAX_LENGTH);
  tags.emplace_back(name.data());
#endif
  return tags;
}

int process_id() {
#ifdef _WIN32
  return _getpid();
#else
  return ::getpid();
#endif
}

void allow_many_open_files() {
#ifndef _WIN32
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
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

Micros steady_time() { return std::chrono::duration_cast<Micros>(std::chrono::steady_clock::now().time_since_epoch()); }

std::chrono::minutes utc_offset() {
  using namespace std::chrono;
#ifdef __EMSCRIPTEN__
  // Emscripten's `localtime` fails in a language that puts no space between a time and its zone.
  return minutes(EM_ASM_INT({ return -new Date().getTimezoneOffset(); }));
#else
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
#endif
}

std::chrono::sys_days today_in_utc() { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); }

}  // namespace wakka
