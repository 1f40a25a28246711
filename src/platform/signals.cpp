#include "platform/signals.hpp"

#include <atomic>
#include <csignal>

namespace wakka {
namespace {

std::atomic<int> stop_signal = 0;
std::atomic<bool> resumed = false;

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

void watch_for_suspension() {
  std::signal(SIGCONT, [](int) { resumed = true; });
}

bool was_suspended() { return resumed.exchange(false); }

}  // namespace wakka
