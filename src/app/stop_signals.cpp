#include "app/stop_signals.hpp"

#include <atomic>
#include <csignal>

namespace wakka {
namespace {

std::atomic<bool> stop_signal_came = false;

}  // namespace

void catch_stop_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(signal, [](int) { stop_signal_came = true; });
}

bool told_to_stop() { return stop_signal_came; }

}  // namespace wakka
