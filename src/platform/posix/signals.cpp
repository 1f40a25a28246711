#include "platform/signals.hpp"

#include <atomic>
#include <csignal>

namespace wakka {
namespace {

std::atomic<int> stop_signal = 0;
std::atomic<bool> asked_to_suspend = false;
std::atomic<bool> resumed = false;
std::atomic<void (*)()> act_before_a_crash = nullptr;

bool is_ignored(int signal) {
  struct sigaction action {};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void catch_stop_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (!is_ignored(signal)) std::signal(signal, [](int which) { stop_signal = which; });
  }
}

bool stop_requested() { return stop_signal != 0; }

void end_by_stop_signal() {
  if (!stop_requested()) return;
  std::signal(stop_signal, SIG_DFL);
  std::raise(stop_signal);
}

void before_a_crash(void (*last_act)()) {
  act_before_a_crash = last_act;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
    std::signal(signal, [](int which) {
      std::signal(which, SIG_DFL);
      if (const auto act = act_before_a_crash.exchange(nullptr)) act();
      std::raise(which);
    });
  }
}

void watch_for_suspension() {
  if (!is_ignored(SIGTSTP)) std::signal(SIGTSTP, [](int) { asked_to_suspend = true; });
  std::signal(SIGCONT, [](int) {
    asked_to_suspend = false;
    resumed = true;
  });
}

bool suspension_requested() { return asked_to_suspend; }

void suspend_if_requested() {
  if (!asked_to_suspend.exchange(false)) return;
  const auto handler = std::signal(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  std::signal(SIGTSTP, handler);
}

bool was_suspended() { return resumed.exchange(false); }

}  // namespace wakka
