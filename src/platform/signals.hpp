#pragma once

namespace wakka {

/// From now on Ctrl-C, a hang-up and a polite kill only raise a flag, so that the program can save or tidy up before
/// it ends. A signal that the program was started to ignore, as by `nohup`, stays ignored.
void catch_stop_signals();
bool stop_requested();
/// If one of those signals came, ends the program by it after all, so that a script sees the interruption.
void end_by_stop_signal();

/// If the program crashes, it first calls `last_act`. Null takes that back. Not on Windows.
void before_a_crash(void (*last_act)());

/// From now on Ctrl-Z only raises a flag too, and the program notices having been suspended. Not on Windows.
void watch_for_suspension();
bool suspension_requested();
/// Returns when the program is resumed.
void suspend_if_requested();
/// Whether it was suspended since this was last asked.
bool was_suspended();

}  // namespace wakka
