// Windows has console events in place of signals, and cannot suspend a program.

#include "platform/signals.hpp"

#include <windows.h>

#include <atomic>

namespace wakka {
namespace {

std::atomic<bool> asked_to_stop = false;

BOOL WINAPI note_console_event(DWORD event) {
  asked_to_stop = true;
  // A closed console ends the program as soon as this thread returns, or else after five seconds.
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_stop_signals() { SetConsoleCtrlHandler(note_console_event, TRUE); }

bool stop_requested() { return asked_to_stop; }

void end_by_stop_signal() {
  if (stop_requested()) ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace wakka
